from artifacts.inputs.refs import ArtifactRef, EntryRef, GiftRef, LoanRef
from artifacts.inputs.things import (
    AdviceQuery,
    ArtifactFields,
    EditedArtifact,
    EntryFields,
    NewArtifact,
    Search,
)

__all__ = [
    "AdviceQuery",
    "ArtifactFields",
    "ArtifactRef",
    "EditedArtifact",
    "EntryFields",
    "EntryRef",
    "GiftRef",
    "LoanRef",
    "NewArtifact",
    "Search",
]
