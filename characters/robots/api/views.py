"""The calculator, saved designs, and robots in play."""

from collections.abc import Mapping
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CalculatorApi, CampaignApi
from campaign.core.api.resources import Deletable
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Shape
from campaign.core.selectors import one
from campaign.rules.house_rules import HouseRules
from characters.robots import selectors, services
from characters.robots.api import output
from characters.robots.inputs import DesignQuestion, RobotDesignFields, StandingOrders
from characters.robots.models import Blueprint
from characters.robots.rules.appraisal import Appraisal
from characters.robots.rules.designs import STOCK
from characters.robots.rules.parts import PARTS


class PriceListApi(CalculatorApi):
    @endpoint(gives=output.PriceListSerializer)
    def get(self, request: Request) -> Response:
        """Every part of a robot with its upgrades, and the stock designs."""
        listed = {"parts": PARTS.values(), "stock_designs": STOCK.values()}
        return self.show(output.PriceListSerializer, listed)


class DesignCalculator(CalculatorApi):
    @endpoint(takes=DesignQuestion, gives=output.AppraisalWithOffersSerializer)
    def post(self, request: Request) -> Response:
        """A robot design's figures. One that breaks a rule is still 200, with `problems`."""
        asked = self.body(DesignQuestion)
        rules = HouseRules(robot_structure=asked.structure_budget, robot_power=asked.power_budget)
        return self.show(output.AppraisalWithOffersSerializer, Appraisal(asked.design(), rules))


class DesignApi(Deletable):
    """Robot designs, finished or not. A player sees and changes only their own."""

    gives, takes = output.RobotDesignSerializer, RobotDesignFields
    players_write = True

    def things(self) -> Mapping[str, selectors.KnownDesign]:
        return selectors.designs(self.viewer)

    def create(self, request: Request) -> Response:
        made = self.save(self.body(self.takes))
        return self.show(self.gives, self.things()[made.id], 201)

    def edited(self, thing: selectors.KnownDesign) -> Shape:
        return self.body(self.takes, over=thing.as_typed())

    def save(self, typed: Any, thing: Any = None) -> Blueprint:
        return services.save_design(self.viewer, typed, thing and thing.id)

    def remove(self, thing: selectors.KnownDesign) -> None:
        services.delete_design(self.viewer, thing.id)


class RobotsApi(CampaignApi):
    @endpoint(gives=output.RobotSerializer, paged=True, operation_id="robots_list")
    def get(self, request: Request) -> Response:
        """The robots whose sheets you may see."""
        sheets = [*selectors.sheets(self.viewer).values()]
        return self.show_page(output.RobotSerializer, self.paging().of_list(sheets))


class RobotApi(CampaignApi):
    players_write = True

    @endpoint(gives=output.RobotSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One robot's sheet."""
        return self.show(output.RobotSerializer, one(selectors.sheets(self.viewer), id))

    @endpoint(takes=StandingOrders, gives=output.RobotSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Set the order in which its functions fail, and what pays its upkeep."""
        orders = self.body(StandingOrders, over=one(selectors.sheets(self.viewer), id).orders())
        services.give_orders(self.viewer, id, order=orders.order, upkeep=orders.upkeep)
        return self.get(request, id)
