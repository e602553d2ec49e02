"""People, and the tokens that act for them."""

import hashlib
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from campaign.accounts import rules
from campaign.models.base import ID_LENGTH, new_id
from campaign.rules.limits import NAME_LENGTH


def validate_username(name: str) -> None:
    if not rules.is_username(name):
        raise ValidationError("A username has only letters, digits and @ . + - _, and no spaces.")


class FoldedUsername(models.TextField):
    """Kept by Python, because SQLite folds the case of ASCII letters only."""

    def pre_save(self, user: Any, add: bool) -> str:
        user.folded = rules.fold(user.username)
        return str(user.folded)


class UserManager(BaseUserManager["User"]):
    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=self.model.normalize_username(username), **fields)
        user.set_password(password)
        user.save()
        return user

    def named(self, username: str) -> models.QuerySet["User"]:
        return self.filter(folded=rules.fold(username))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(AbstractBaseUser):
    """Has no powers of its own: what a user may do comes from their seats."""

    username = models.CharField(
        max_length=rules.USERNAME_LENGTH, unique=True, validators=[validate_username]
    )
    folded = FoldedUsername(unique=True, editable=False)
    email = models.EmailField(blank=True)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"


class Access(models.TextChoices):
    PUBLIC = "public", "Read what the party link shows"
    READ = "read", "Read all that you can, secrets too"
    FULL = "full", "Read and change all that you can"


class Token(models.Model):
    """An API token. Only a digest is kept, so a copy of the database opens nothing."""

    exported = False  # it is its user's, and no part of a campaign file

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    ending = models.CharField(max_length=4)  # to tell which is which
    access = models.CharField(max_length=10, choices=Access, default=Access.FULL)
    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_limited(self) -> bool:
        return self.access != Access.FULL or bool(self.campaign_id or self.expires_at)

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()

    def reaches(self, campaign_id: str) -> bool:
        return self.campaign_id in (None, campaign_id)

    @staticmethod
    def digest_of(secret: str) -> str:
        # A fast hash will do: the secret is 256 random bits, not a password.
        return hashlib.sha256(secret.encode()).hexdigest()
