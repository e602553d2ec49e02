from artifacts.inputs.refs import ArtifactRef, EntryRef, GiftRef, LoanRef
from artifacts.inputs.things import AdviceQuery, ArtifactFields, EntryFields, NewArtifact, Search

__all__ = [
    "AdviceQuery",
    "ArtifactFields",
    "ArtifactRef",
    "EntryFields",
    "EntryRef",
    "GiftRef",
    "LoanRef",
    "NewArtifact",
    "Search",
]
