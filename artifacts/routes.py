from artifacts.api import things

api = [*things.ArtifactApi.urls("artifacts", "artifact")]
