from artifacts.inputs.refs import ArtifactRef, EntryRef, GiftRef, LoanRef
from artifacts.inputs.things import ArtifactFields, EntryFields, NewArtifact, Search

__all__ = [
    "ArtifactFields",
    "ArtifactRef",
    "EntryFields",
    "EntryRef",
    "GiftRef",
    "LoanRef",
    "NewArtifact",
    "Search",
]
