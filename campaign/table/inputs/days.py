from campaign.core.inputs import Day, Shape, ask


class RightDay(Shape):
    day: int = ask(Day, label="Today is really day")
