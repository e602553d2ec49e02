from django.urls import path

from campaign.webhooks import api as rest
from campaign.webhooks import views

pages = [
    path("webhooks/", views.WebhooksPage.as_view(), name="webhooks"),
    path("webhooks/<slug:id>/", views.WebhookPage.as_view(), name="webhook"),
    path("webhooks/<slug:id>/edit/", views.EditWebhookPage.as_view(), name="webhook-edit"),
    path("webhooks/<slug:id>/retry/", views.RetryPage.as_view(), name="webhook-retry"),
    path("webhooks/<slug:id>/delete/", views.DeleteWebhookPage.as_view(), name="webhook-delete"),
]

api = [
    *rest.WebhookApi.urls("webhooks", "webhook"),
    path("webhooks/<slug:id>/deliveries/", rest.DeliveriesApi.as_view(), name="api-deliveries"),
    path("webhooks/<slug:id>/retry/", rest.RetryApi.as_view(), name="api-webhook-retry"),
    path("webhooks/<slug:id>/test/", rest.WebhookTestApi.as_view(), name="api-webhook-test"),
]
