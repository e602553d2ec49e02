"""What the API says of parts, designs and robots."""

from rest_framework import serializers

from campaign.core.api.output import Id, ProblemSerializer


def _figure(name: str, *, null: bool = False) -> serializers.IntegerField:
    return serializers.IntegerField(source=f"figures.{name}", allow_null=null)


class Numbers(serializers.DictField):
    child = serializers.IntegerField()


class RobotFiguresSerializer(serializers.Serializer):
    speed_kph = _figure("speed_kph", null=True)
    carry_lb = _figure("carry_lb", null=True)
    dexterity = _figure("dexterity", null=True)
    systems = _figure("systems", null=True)
    armor_class = _figure("armor_class", null=True)
    hit_points = _figure("hit_points")
    mental_resistance = _figure("mental_resistance")
    radiation_resistance = _figure("radiation_resistance")
    load_lb = _figure("load_lb")
    depth_ft = _figure("depth_ft")
    coldest_f = _figure("coldest_f")
    hottest_f = _figure("hottest_f")


class FittingSerializer(serializers.Serializer):
    part = serializers.CharField(source="part.key")
    count = serializers.IntegerField()
    upgrades = Numbers()


class FittingFiguresSerializer(serializers.Serializer):
    part = serializers.CharField(source="fitting.part.key")
    structure = serializers.IntegerField(source="fitting.structure")
    power = serializers.IntegerField(source="fitting.power")
    gives = serializers.CharField()
    figures = Numbers()


class AppraisalSerializer(RobotFiguresSerializer):
    problems = ProblemSerializer(many=True)
    structure_spent = serializers.IntegerField(source="design.structure")
    power_spent = serializers.IntegerField(source="design.power")
    fitted = FittingFiguresSerializer(source="lines", many=True)


class PartOfferSerializer(serializers.Serializer):
    part = serializers.CharField(source="part.key")
    problems = ProblemSerializer(many=True)


class AppraisalWithOffersSerializer(AppraisalSerializer):
    offers = PartOfferSerializer(many=True, help_text="What each further part would put over.")


class RobotDesignSerializer(serializers.Serializer):
    id = Id()
    name = serializers.CharField()
    player = serializers.CharField(allow_null=True)
    parts = FittingSerializer(source="appraisal.design.fittings", many=True)
    accepted = serializers.BooleanField()
    appraisal = AppraisalSerializer()


class PricedSerializer(serializers.Serializer):
    key = serializers.CharField()
    structure = serializers.IntegerField()
    power = serializers.IntegerField()


class PartUpgradeSerializer(PricedSerializer):
    gives = serializers.CharField()


class RobotPartSerializer(PricedSerializer):
    name = serializers.CharField()
    group = serializers.CharField()
    repeatable = serializers.BooleanField()
    figures = Numbers()
    upgrades = serializers.DictField(child=PartUpgradeSerializer())


class StockDesignSerializer(serializers.Serializer):
    key = serializers.CharField()
    name = serializers.CharField()
    parts = FittingSerializer(source="design.fittings", many=True)


class PriceListSerializer(serializers.Serializer):
    parts = RobotPartSerializer(many=True)
    stock_designs = StockDesignSerializer(many=True)


class RobotFunctionSerializer(serializers.Serializer):
    key = serializers.CharField()
    name = serializers.CharField()
    gives = serializers.CharField()
    down = serializers.BooleanField()
    broken = serializers.BooleanField()


class RobotBoxSerializer(serializers.Serializer):
    structure = serializers.IntegerField()
    power = serializers.IntegerField()


class RobotFaultSerializer(serializers.Serializer):
    system = serializers.CharField(source="repair.system")
    name = serializers.CharField(source="repair.name")
    percent = serializers.IntegerField(source="repair.percent")
    minutes = serializers.IntegerField(source="repair.time.minutes")
    points = serializers.IntegerField(source="repair.points")
    stock = serializers.CharField(source="repair.stock")
    day = serializers.IntegerField(allow_null=True)
    rigged = serializers.BooleanField()
    rigs_left = serializers.IntegerField()
    holds_until = serializers.IntegerField(
        allow_null=True, help_text="For a GM, null on a rig means for good. A player gets null."
    )


class RobotSerializer(RobotFiguresSerializer):
    id = Id(help_text="Its character's id.")
    name = serializers.CharField()
    parts = FittingSerializer(source="design.fittings", many=True)
    hit_points = serializers.IntegerField()
    full_hit_points = _figure("hit_points")
    destroyed = serializers.BooleanField()
    successor = Id(allow_null=True)
    functions = RobotFunctionSerializer(many=True, help_text="From first lost to last.")
    faults = RobotFaultSerializer(many=True)
    boxes = RobotBoxSerializer(many=True)
    upkeep = serializers.CharField(allow_null=True)
    days_away = serializers.IntegerField()
    next_upkeep = serializers.IntegerField()
    unpaid = serializers.BooleanField()
