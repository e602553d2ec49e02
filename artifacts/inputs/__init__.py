from artifacts.inputs.artifacts import (
    AdviceQuery,
    ArtifactFields,
    EditedArtifact,
    EntryFields,
    NewArtifact,
    Search,
)
from artifacts.inputs.refs import ArtifactRef, EntryRef, GiftRef, LoanRef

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
