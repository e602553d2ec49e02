"""The demo's secret member, and its Healer at work."""

from alliances.events import JoinAttempt, PatientFields, Treatment
from campaign.installation.demo import Demo
from characters.events import Combat, Foe
from characters.rules.kinds import Kind


def play(demo: Demo) -> None:
    cast, tobin = demo.cast, demo.cast["Tobin"]
    demo.record(JoinAttempt(character=tobin, alliance=cast["iron-society"], roll=31, secret=True))
    slavers = Foe(name="slavers", count=2, hit_points=12, kind=Kind.PURE_STRAIN_HUMAN)
    demo.record(Combat(summary="Slavers on the way home", participants=[tobin], foes=[slavers]))
    patient = PatientFields(character=cast["Krell"], hit_points=9)
    demo.record(Treatment(healer=cast["Sister Ash"], patients=[patient]))
    cast["Haven"].friendly_to.add(cast["healers"], cast["restorationists"])
