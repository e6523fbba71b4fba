//! Answers an interaction within Discord's three seconds.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::*;
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout_at};

use super::api::{self, Api};
use super::autocomplete;
use super::incoming::Unreadable;
use super::inquiry::{Answer, Audience, Inquiry};
use super::payload::Payload;
use crate::model::{Platform, Refusal};
use crate::service::Hub;
use crate::view::Words;

/// Half of the three seconds, since the interaction's way here and the answer's way back count too.
const PATIENCE: Duration = Duration::from_millis(1500);
/// A file's upload counts as well. So it goes with the first response only if it is this small and ready this soon.
const SMALL_FILE: usize = 128 * 1024;
const PATIENCE_WITH_FILE: Duration = Duration::from_millis(750);
const ALREADY_ACKNOWLEDGED: u32 = 40060;

pub async fn answer(api: Arc<Api>, hub: Hub, interaction: Interaction) {
    let line = Line {
        api: &api,
        id: interaction.id(),
        token: interaction.token(),
        application: interaction.application_id(),
        began: Instant::now(),
    };
    let answered = match &interaction {
        Interaction::Command(command) => line.answer(&hub, Inquiry::slash(command)).await,
        Interaction::Component(component) => line.answer(&hub, Inquiry::tap(component)).await,
        Interaction::Autocomplete(command) => {
            // It cannot be deferred, and no choices are better than an error.
            let choices =
                timeout_at(line.began + PATIENCE, autocomplete::choices(&hub, command)).await;
            let choices =
                CreateAutocompleteResponse::new().set_choices(choices.unwrap_or_default());
            line.respond(&CreateInteractionResponse::Autocomplete(choices), None)
                .await
        }
        _ => Ok(()),
    };
    log_failure(answered);
}

/// Tells the sender of an interaction that could not be read that nothing was done.
pub async fn apologise(api: Arc<Api>, interaction: Unreadable) {
    let Unreadable {
        id,
        token,
        application_id,
        ..
    } = &interaction;
    let line = Line {
        api: &api,
        id: *id,
        token,
        application: *application_id,
        began: Instant::now(),
    };
    let words = Words::new(interaction.language(), Platform::Discord);
    let payload = Payload::new(
        &words.tagged("refusal", &Refusal::Trouble).into(),
        None,
        words,
    );
    log_failure(
        line.respond(
            &CreateInteractionResponse::Message(payload.as_response().ephemeral(true)),
            None,
        )
        .await,
    );
}

/// Whatever the request did is stored, and its news goes through the outbox.
fn log_failure(answered: Result<(), api::Error>) {
    if let Err(error) = answered {
        tracing::warn!("an interaction could not be answered: {error}");
    }
}

/// The way back to whoever started an interaction.
struct Line<'a> {
    api: &'a Api,
    id: InteractionId,
    token: &'a str,
    application: ApplicationId,
    began: Instant,
}

#[derive(Clone, Copy)]
enum Way {
    FirstResponse(Audience),
    EditOfDeferral,
    PrivateFollowUp,
}

impl Line<'_> {
    async fn answer(&self, hub: &Hub, inquiry: Inquiry<'_>) -> Result<(), api::Error> {
        let (intended, largest_file) = (inquiry.audience, inquiry.largest_file);
        let place_under_way = hub.enter(inquiry.asker());
        let mut work = std::pin::pin!(inquiry.work_out(
            self.api,
            hub,
            place_under_way.as_ref().err().cloned()
        ));
        let (answer, deferred) = match timeout_at(self.began + PATIENCE, &mut work).await {
            Ok(answer) => (answer, None),
            Err(_) => {
                let (answer, deferred) = tokio::join!(work, self.defer(intended));
                (answer, Some(deferred))
            }
        };
        let Some(Answer {
            composed,
            words,
            is_refusal,
        }) = answer
        else {
            return Ok(());
        };
        // A refusal replaces nothing: after a double tap it would hide the news that the first one worked.
        let audience = if is_refusal {
            Audience::Asker
        } else {
            intended
        };
        let payload = Payload::within(largest_file, &composed.message, composed.attachment, words);
        let way = match deferred {
            Some(deferred) if is_refusal && intended == Audience::InPlace => {
                deferred.map(|()| Way::PrivateFollowUp)?
            }
            Some(deferred) => deferred.map(|()| Way::EditOfDeferral)?,
            None if self.may_be_late(&payload) => {
                self.defer(audience).await.map(|()| Way::EditOfDeferral)?
            }
            None => Way::FirstResponse(audience),
        };
        match self.send_by(way, &payload).await {
            Err(error) if payload.file.is_some() && error.is_about_file() => {
                self.send_by(
                    way,
                    &Payload::new(&composed.message.without_attachment(words), None, words),
                )
                .await
            }
            sent => sent,
        }
    }

    fn may_be_late(&self, payload: &Payload) -> bool {
        let Some(file) = &payload.file else {
            return false;
        };
        file.data.len() > SMALL_FILE
            || self.began.elapsed() + self.api.last_upload_time() > PATIENCE_WITH_FILE
    }

    async fn defer(&self, audience: Audience) -> Result<(), api::Error> {
        let placeholder =
            CreateInteractionResponseMessage::new().ephemeral(audience != Audience::Everyone);
        let deferral = match audience {
            Audience::InPlace => CreateInteractionResponse::Acknowledge,
            Audience::Everyone | Audience::Asker => CreateInteractionResponse::Defer(placeholder),
        };
        self.respond(&deferral, None).await
    }

    async fn send_by(&self, way: Way, payload: &Payload) -> Result<(), api::Error> {
        let (application_id, token) = (self.application, self.token);
        let (body, file) = (payload.as_response(), payload.file.as_ref());
        match way {
            Way::FirstResponse(Audience::InPlace) => {
                self.respond(&CreateInteractionResponse::UpdateMessage(body), file)
                    .await
            }
            Way::FirstResponse(audience) => {
                self.respond(
                    &CreateInteractionResponse::Message(
                        body.ephemeral(audience == Audience::Asker),
                    ),
                    file,
                )
                .await
            }
            Way::EditOfDeferral => {
                let route = Route::WebhookOriginalInteractionResponse {
                    application_id,
                    token,
                };
                self.send(LightMethod::Patch, route, &body, file).await
            }
            Way::PrivateFollowUp => {
                let route = Route::WebhookFollowupMessages {
                    application_id,
                    token,
                };
                self.send(LightMethod::Post, route, &body.ephemeral(true), file)
                    .await
            }
        }
    }

    async fn respond(
        &self,
        response: &CreateInteractionResponse,
        file: Option<&CreateAttachment>,
    ) -> Result<(), api::Error> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        match self.send(LightMethod::Post, route, response, file).await {
            // An attempt that seemed to fail had arrived.
            Err(error) if error.code() == ALREADY_ACKNOWLEDGED => Ok(()),
            sent => sent,
        }
    }

    async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl serde::Serialize,
        file: Option<&CreateAttachment>,
    ) -> Result<(), api::Error> {
        let mut pauses = [100, 300].into_iter();
        loop {
            let Err(error) = self.api.send(method, route, body, file).await else {
                return Ok(());
            };
            let worth_retrying = error.may_pass()
                && !matches!(
                    error,
                    api::Error::Refused {
                        status: 401 | 403 | 429,
                        ..
                    }
                );
            let pause = pauses.next().filter(|_| worth_retrying).ok_or(error)?;
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
    }
}
