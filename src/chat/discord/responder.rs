//! Responds to an interaction within Discord's three seconds, deferring an answer that takes
//! longer.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use serenity::all::{
    ApplicationId, CommandInteraction, CreateAttachment, CreateAutocompleteResponse,
    CreateInteractionResponse, CreateInteractionResponseMessage, Interaction, InteractionId,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout_at};

use super::answer::{Audience, ComposedAnswer, PendingRequest};
use super::api::{Api, ApiError, code};
use super::autocomplete;
use super::events::UnreadableInteraction;
use super::payload::Payload;
use crate::model::{Platform, Refusal};
use crate::service::Hub;
use crate::view::Words;

/// Half of the three seconds, since the interaction's way here and the answer's way back count too.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A file's upload counts as well, so it goes with the first response only if it can be done by
/// then.
const UPLOAD_BY: Duration = Duration::from_millis(750);
/// The most bytes in a file that goes with the first response.
const SMALL_FILE: usize = 128 * 1024;
/// Few and short, to stay within the three seconds.
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(300)];

pub async fn answer(api: Arc<Api>, hub: Hub, interaction: Interaction) {
    let responder = Responder {
        api: &api,
        id: interaction.id(),
        token: interaction.token(),
        application: interaction.application_id(),
        began: Instant::now(),
    };
    let answered = match &interaction {
        Interaction::Command(command) => {
            let request = PendingRequest::slash(command);
            responder.answer(&hub, request).await
        }
        Interaction::Component(component) => {
            let request = PendingRequest::tap(component);
            responder.answer(&hub, request).await
        }
        Interaction::Autocomplete(command) => responder.autocomplete(&hub, command).await,
        _ => Ok(()),
    };
    log_failure(answered);
}

/// Tells the sender of an interaction that could not be read that nothing was done.
pub async fn apologise(api: Arc<Api>, interaction: UnreadableInteraction) {
    let responder = Responder {
        api: &api,
        id: interaction.id,
        token: &interaction.token,
        application: interaction.application_id,
        began: Instant::now(),
    };
    let words = Words::new(interaction.language(), Platform::Discord);
    let apology = words.text(&Refusal::Trouble).into();
    let payload = Payload::new(&apology, None, words);
    let kind = ResponseKind::First(Audience::Asker);
    log_failure(responder.send_as(kind, &payload).await);
}

/// Nothing more need be done: whatever the request did is stored, and its news is in the outbox.
fn log_failure(answered: Result<(), ApiError>) {
    if let Err(error) = answered {
        tracing::warn!("an interaction could not be answered: {error}");
    }
}

/// Sends the responses to one interaction.
struct Responder<'a> {
    api: &'a Api,
    id: InteractionId,
    token: &'a str,
    application: ApplicationId,
    began: Instant,
}

/// Which of an interaction's responses carries the answer.
#[derive(Clone, Copy)]
enum ResponseKind {
    First(Audience),
    EditOfDeferral,
    PrivateFollowUp,
}

impl Responder<'_> {
    async fn answer(&self, hub: &Hub, request: PendingRequest<'_>) -> Result<(), ApiError> {
        let intended = request.audience;
        let largest_file = request.largest_file;
        // The ticket is held until the answer has been sent.
        let ticket = hub.enter(request.asker());
        let turned_away = ticket.as_ref().err().cloned();

        let mut work = pin!(request.answer(self.api, hub, turned_away));
        let mut deferral = None;
        let answer = match timeout_at(self.began + DEFER_AFTER, &mut work).await {
            Ok(answer) => answer,
            Err(_) => {
                let (answer, deferred) = tokio::join!(work, self.defer(intended));
                deferral = Some(deferred);
                answer
            }
        };
        let Some(ComposedAnswer {
            composed,
            words,
            is_refusal,
        }) = answer
        else {
            return Ok(());
        };
        let was_deferred = deferral.transpose()?.is_some();

        // A refusal replaces nothing: after a double tap it would hide that the first one worked.
        let audience = if is_refusal {
            Audience::Asker
        } else {
            intended
        };
        let payload = Payload::within(largest_file, &composed.message, composed.attachment, words);
        let kind = if !was_deferred {
            self.first_or_deferred(audience, &payload).await?
        } else if is_refusal && intended == Audience::InPlace {
            ResponseKind::PrivateFollowUp
        } else {
            ResponseKind::EditOfDeferral
        };
        match self.send_as(kind, &payload).await {
            Err(error) if payload.file.is_some() && error.is_about_file() => {
                let as_text = Payload::without_file(&composed.message, words);
                self.send_as(kind, &as_text).await
            }
            sent => sent,
        }
    }

    /// Autocomplete cannot be deferred, and no choices are better than an error.
    async fn autocomplete(&self, hub: &Hub, command: &CommandInteraction) -> Result<(), ApiError> {
        let deadline = self.began + DEFER_AFTER;
        let choices = timeout_at(deadline, autocomplete::choices(hub, command)).await;
        let choices = CreateAutocompleteResponse::new().set_choices(choices.unwrap_or_default());
        let response = CreateInteractionResponse::Autocomplete(choices);
        self.respond(&response, None).await
    }

    /// How to send an answer that is ready in time. It is still deferred if its upload may be late.
    async fn first_or_deferred(
        &self,
        audience: Audience,
        payload: &Payload,
    ) -> Result<ResponseKind, ApiError> {
        let upload_ends = self.began.elapsed() + self.api.last_upload_time();
        if let Some(file) = &payload.file
            && (file.data.len() > SMALL_FILE || upload_ends > UPLOAD_BY)
        {
            self.defer(audience).await?;
            return Ok(ResponseKind::EditOfDeferral);
        }
        Ok(ResponseKind::First(audience))
    }

    async fn defer(&self, audience: Audience) -> Result<(), ApiError> {
        let deferral = match audience {
            Audience::InPlace => CreateInteractionResponse::Acknowledge,
            Audience::Everyone | Audience::Asker => {
                let placeholder = CreateInteractionResponseMessage::new();
                CreateInteractionResponse::Defer(placeholder.ephemeral(audience == Audience::Asker))
            }
        };
        self.respond(&deferral, None).await
    }

    async fn send_as(&self, kind: ResponseKind, payload: &Payload) -> Result<(), ApiError> {
        let body = payload.as_response();
        let file = payload.file.as_ref();
        match kind {
            ResponseKind::First(Audience::InPlace) => {
                let response = CreateInteractionResponse::UpdateMessage(body);
                self.respond(&response, file).await
            }
            ResponseKind::First(audience) => {
                let body = body.ephemeral(audience == Audience::Asker);
                let response = CreateInteractionResponse::Message(body);
                self.respond(&response, file).await
            }
            ResponseKind::EditOfDeferral => {
                let route = Route::WebhookOriginalInteractionResponse {
                    application_id: self.application,
                    token: self.token,
                };
                self.send(LightMethod::Patch, route, &body, file).await
            }
            ResponseKind::PrivateFollowUp => {
                let route = Route::WebhookFollowupMessages {
                    application_id: self.application,
                    token: self.token,
                };
                let body = body.ephemeral(true);
                self.send(LightMethod::Post, route, &body, file).await
            }
        }
    }

    /// Sends the interaction's first response.
    async fn respond(
        &self,
        response: &CreateInteractionResponse,
        file: Option<&CreateAttachment>,
    ) -> Result<(), ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        match self.send(LightMethod::Post, route, response, file).await {
            // An attempt that seemed to fail had arrived.
            Err(error) if error.code() == code::ALREADY_ACKNOWLEDGED => Ok(()),
            sent => sent,
        }
    }

    async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl serde::Serialize,
        file: Option<&CreateAttachment>,
    ) -> Result<(), ApiError> {
        let attempt = || self.api.send(method, route, body, file);
        let retrying = attempt.retry(RETRY_PAUSES.into_iter());
        retrying.when(is_worth_retrying).await?;
        Ok(())
    }
}

fn is_worth_retrying(error: &ApiError) -> bool {
    error.is_transient() && !error.counts_towards_ban()
}
