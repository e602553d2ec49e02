"""The threads that empty the queue, beside those that answer requests."""

import logging
import threading

from django.db import OperationalError, close_old_connections, connection

from campaign.webhooks import queue
from campaign.webhooks.models import Delivery

POLL_SECONDS = 1.0
SENDERS = 8  # so many receivers can be slow at once before another has to wait

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="webhooks", daemon=True)
        self.senders = threading.Semaphore(SENDERS)
        self.wake = threading.Event()
        self.stopping = False

    def run(self) -> None:
        while not self.stopping:
            self.senders.acquire()
            self.wake.clear()
            if delivery := self._claim():
                threading.Thread(target=self._deliver, args=[delivery], daemon=True).start()
            else:
                self.senders.release()
                self.wake.wait(POLL_SECONDS)
        connection.close()

    def stop(self) -> None:
        """Return when the attempts under way have been logged."""
        self.stopping = True
        self.wake.set()
        self.join()
        for _ in range(SENDERS):
            self.senders.acquire()

    def _claim(self) -> Delivery | None:
        try:
            return queue.claim()
        except OperationalError as error:
            logger.error("Webhooks are waiting for the database: %s", error)
        except Exception:
            logger.exception("The webhook queue could not be read")
        finally:
            close_old_connections()
        return None

    def _deliver(self, delivery: Delivery) -> None:
        try:
            queue.settle(delivery, queue.send(delivery))
        except Exception:
            logger.exception("Delivery %s will be tried again when its lease ends", delivery.id)
        finally:
            connection.close()
            self.senders.release()
            self.wake.set()


def start() -> Worker:
    """Call this in a process that serves, after any fork."""
    worker = Worker()
    worker.start()
    return worker
