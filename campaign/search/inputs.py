from campaign.core.inputs import Name, Shape, ask


class Words(Shape):
    q: str = ask(Name, default="", label="Search", hint="In any case, with or without accents.")
