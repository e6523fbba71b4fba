use serde_json::json;
use serenity::all::{AutocompleteChoice, CommandInteraction};

use super::reading;
use crate::command::{Shape, Spec, without_label};
use crate::model::{Command, Event, GameId, Request, Target};
use crate::service::Hub;
use crate::text::spelling::{clip, fold};
use crate::view::{Words, move_label};

const MOST_CHOICES: usize = 25;

pub async fn choices(hub: &Hub, interaction: &CommandInteraction) -> Vec<AutocompleteChoice> {
    let all = matching(hub, interaction).await.unwrap_or_default();
    all.into_iter()
        .take(MOST_CHOICES)
        .map(|(label, value)| AutocompleteChoice::new(clip(&label, 100), value))
        .collect()
}

async fn matching(
    hub: &Hub,
    interaction: &CommandInteraction,
) -> Option<Vec<(String, serde_json::Value)>> {
    let focused = interaction.data.autocomplete()?;
    let shape = Spec::named(&interaction.data.name)
        .ok()?
        .option(focused.name)?
        .shape;
    if shape == Shape::Zone {
        let typed = fold(&clip(focused.value, 100));
        let names = crate::command::times::zone_names()
            .into_iter()
            .filter(|name| fold(name).contains(&typed));
        return Some(names.map(|name| (name.clone(), json!(name))).collect());
    }
    let id = interaction
        .data
        .options
        .iter()
        .find(|option| option.name == "id");
    let id = id
        .and_then(|option| reading::option_text(&option.value)?.parse().ok())
        .map(GameId);
    let command = match shape {
        Shape::Move => Command::Pick {
            target: Target { id, turn: None },
            square: None,
        },
        _ => Command::Games,
    };
    let request = Request {
        key: None,
        ..reading::slash_request(interaction, Ok(command))
    };
    let _place_under_way = hub
        .enter((request.place.platform, request.person.user.clone()))
        .ok()?;
    hub.admit(&request).ok()?;
    let reply = hub.handle(request).await.ok()??.reply;
    let words = Words::new(reply.language, reply.place.platform);
    let as_typed = clip(without_label(focused.value), 100);
    let typed = fold(&as_typed);
    match reply.event {
        Event::Picker { game, .. } => {
            let board = game.replay().ok()?;
            let meant = board.read_in(&as_typed, reply.language.code()).ok();
            let mut moves = board.moves();
            moves.retain(|info| {
                [info.shown(), &info.notation]
                    .iter()
                    .any(|name| fold(name).contains(&typed))
                    || meant.as_ref() == Some(info)
            });
            moves.sort_by_key(|info| {
                (
                    meant.as_ref() != Some(info),
                    !fold(info.shown()).starts_with(&typed),
                )
            });
            Some(
                moves
                    .iter()
                    .map(|info| (move_label(words, info), json!(info.notation)))
                    .collect(),
            )
        }
        Event::Games { listings, .. } => {
            let here = listings.iter().filter(|listing| {
                listing.place.community == reply.place.community || interaction.guild_id.is_none()
            });
            let labelled = here.map(|listing| {
                let others: Vec<&str> = listing
                    .others
                    .iter()
                    .map(|player| &*player.person.name)
                    .collect();
                (
                    format!(
                        "#{} {} {}",
                        listing.id,
                        words.title(listing.kind),
                        others.join(" – ")
                    ),
                    json!(listing.id),
                )
            });
            Some(
                labelled
                    .filter(|(label, _)| fold(label).contains(&typed))
                    .collect(),
            )
        }
        _ => None,
    }
}
