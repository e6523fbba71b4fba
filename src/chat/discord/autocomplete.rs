//! Suggests moves, games, tournaments, periods, time zones and themes while an option is being typed.

use jiff::Timestamp;
use serde_json::{Value, json};
use serenity::all::{AutocompleteChoice, AutocompleteOption, CommandInteraction};

use super::interaction::InteractionFields;
use super::slash::SlashCommand;
use crate::club::{Suggestions, Wanted};
use crate::command::{OptionKind, PUZZLE_THEMES, times, without_label};
use crate::model::{
    Command, GameId, GameRecord, Language, Listing, Period, Platform, Request, Tournament,
};
use crate::service::Hub;
use crate::text::spelling::{clip, fold};
use crate::view::{Words, move_label, period_name, tournament_label};

// Discord's limits.
const MOST_CHOICES: usize = 25;
const LONGEST_LABEL: usize = 100;

const MONTHS_SUGGESTED: i8 = 20;

struct Suggestion {
    label: String,
    value: Value,
}

/// What the option that is being typed can be completed from.
#[derive(Debug, PartialEq)]
enum Completion {
    Zones,
    Periods,
    PuzzleThemes,
    /// These games, or the moves in them.
    Games(Wanted),
}

impl Completion {
    fn of(command: &SlashCommand, focused: &AutocompleteOption) -> Option<Completion> {
        match command.spec.option(focused.name)?.kind {
            OptionKind::Zone => Some(Completion::Zones),
            OptionKind::PuzzleTheme => Some(Completion::PuzzleThemes),
            OptionKind::Period => Some(Completion::Periods),
            OptionKind::Move if command.spec.option("id").is_none() => {
                Some(Completion::Games(Wanted::ToVoteIn))
            }
            OptionKind::Move => {
                let id = command.text("id").and_then(|id| id.parse().ok());
                Some(Completion::Games(Wanted::ToMove(id.map(GameId))))
            }
            OptionKind::Tournament => Some(Completion::Games(Wanted::Tournaments)),
            OptionKind::Id => Some(Completion::Games(games_wanted_by(command))),
            _ => None,
        }
    }
}

fn games_wanted_by(command: &SlashCommand) -> Wanted {
    match command.spec.name {
        "review" | "rematch" => Wanted::Finished,
        "admin" if command.text("action").as_deref() == Some("end") => Wanted::Visible,
        "admin" | "replay" => Wanted::FinishedFirst,
        "board" | "moves" | "export" | "block" | "unblock" => Wanted::Visible,
        _ => Wanted::Own,
    }
}

pub async fn choices(hub: &Hub, interaction: &CommandInteraction) -> Vec<AutocompleteChoice> {
    let suggestions = suggestions(hub, interaction).await.unwrap_or_default();
    let choice =
        |Suggestion { label, value }| AutocompleteChoice::new(clip(&label, LONGEST_LABEL), value);
    let first = suggestions.into_iter().take(MOST_CHOICES);
    first.map(choice).collect()
}

async fn suggestions(hub: &Hub, interaction: &CommandInteraction) -> Option<Vec<Suggestion>> {
    let focused = interaction.data.autocomplete()?;
    let command = SlashCommand::of(&interaction.data).ok()?;
    let typed = clip(without_label(focused.value), LONGEST_LABEL);
    let wanted = match Completion::of(&command, &focused)? {
        Completion::Zones => return Some(names_holding(&typed, times::zone_names())),
        Completion::PuzzleThemes => {
            let themes = PUZZLE_THEMES.iter().map(|&theme| theme.to_owned());
            return Some(names_holding(&typed, themes.collect()));
        }
        Completion::Periods => {
            let language = Language::from_locale(&interaction.locale).unwrap_or_default();
            return Some(periods(Words::new(language, Platform::Discord), &typed));
        }
        Completion::Games(wanted) => wanted,
    };
    let found = ask_club(hub, interaction, wanted).await?;
    let words = Words::new(found.language, Platform::Discord);
    Some(match wanted {
        Wanted::ToMove(_) | Wanted::ToVoteIn => moves_in_all(words, &found.games, &typed),
        Wanted::Tournaments => tournaments(words, &found.tournaments, &typed),
        _ => games(words, &found.listings, &typed),
    })
}

async fn ask_club(
    hub: &Hub,
    interaction: &CommandInteraction,
    wanted: Wanted,
) -> Option<Suggestions> {
    // It changes nothing, so it needs no key against being done twice.
    let request = Request {
        key: None,
        ..InteractionFields::of_command(interaction).request(Ok(Command::Games))
    };
    let asker = (request.place.platform, request.person.user.clone());
    let _ticket = hub.enter(asker).ok()?;
    hub.admit(&request).ok()?;
    let found = hub.with_club(move |club, now| club.suggest(&request, wanted, now));
    found.await.ok()
}

fn names_holding(typed: &str, mut names: Vec<String>) -> Vec<Suggestion> {
    let typed = fold(typed);
    names.retain(|name| fold(name).contains(&typed));
    let suggestion = |name: String| Suggestion {
        value: json!(name),
        label: name,
    };
    names.into_iter().map(suggestion).collect()
}

/// Those with names, and then the months before last month.
fn periods(words: Words, typed: &str) -> Vec<Suggestion> {
    let last_month = Period::LastMonth.dated(Timestamp::now());
    let months = (1..=MONTHS_SUGGESTED).map(|ago| last_month.shifted(-ago));
    let typed = fold(typed);
    let mut suggestions = Vec::new();
    for period in Period::NAMED.into_iter().chain(months) {
        let label = period_name(words, period).bare();
        let id = period.to_string();
        if fold(&label).contains(&typed) || fold(&id).contains(&typed) {
            let value = json!(id);
            suggestions.push(Suggestion { label, value });
        }
    }
    suggestions
}

/// The moves of several games take turns, so that each game has its share of the list. Each then
/// names its game, in its value too.
fn moves_in_all(words: Words, games: &[GameRecord], typed: &str) -> Vec<Suggestion> {
    let mut ranked = Vec::new();
    for game in games {
        let suggestions = moves(words, game, typed).unwrap_or_default();
        for (rank, mut suggestion) in suggestions.into_iter().enumerate() {
            if games.len() > 1 {
                let name = format!(" · {} #{}", words.title(game.kind), game.id);
                let notation = suggestion.value.as_str().unwrap_or_default();
                suggestion.value = json!(format!("{notation}{name}"));
                suggestion.label.push_str(&name);
            }
            ranked.push((rank, suggestion));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked
        .into_iter()
        .map(|(_, suggestion)| suggestion)
        .collect()
}

/// First the move that the text means, then those that begin with it, then those that hold it.
fn moves(words: Words, game: &GameRecord, typed: &str) -> Option<Vec<Suggestion>> {
    let board = game.replay().ok()?;
    let meant = board.read_in(typed, words.language.code()).ok();
    let typed = fold(typed);
    let holds_typed = |name: &str| fold(name).contains(&typed);

    let mut moves = board.moves();
    moves.retain(|info| {
        meant.as_ref() == Some(info) || holds_typed(info.shown()) || holds_typed(&info.notation)
    });
    moves.sort_by_key(|info| {
        let is_meant = meant.as_ref() == Some(info);
        let begins_with_typed = fold(info.shown()).starts_with(&typed);
        (!is_meant, !begins_with_typed)
    });
    let suggestions = moves.iter().map(|info| Suggestion {
        label: move_label(words, info),
        value: json!(info.to_type()),
    });
    Some(suggestions.collect())
}

fn games(words: Words, listings: &[Listing], typed: &str) -> Vec<Suggestion> {
    let typed = fold(typed);
    let mut suggestions = Vec::new();
    for listing in listings {
        let names: Vec<&str> = listing.others.iter().map(|person| &*person.name).collect();
        let title = words.title(listing.kind);
        let label = format!("#{} {title} {}", listing.id, names.join(" – "));
        if fold(&label).contains(&typed) {
            let value = json!(listing.id);
            suggestions.push(Suggestion { label, value });
        }
    }
    suggestions
}

fn tournaments(words: Words, tournaments: &[Tournament], typed: &str) -> Vec<Suggestion> {
    let suggestion = |tournament: &Tournament| Suggestion {
        label: tournament_label(words, tournament),
        value: json!(tournament.id),
    };
    let typed = fold(typed);
    let all = tournaments.iter().map(suggestion);
    all.filter(|suggestion| fold(&suggestion.label).contains(&typed))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::slash::tests::{data, example};
    use super::*;

    #[test]
    fn a_subcommands_move_is_completed_in_the_game_that_its_id_names() {
        let options = json!([
            {"name": "move", "type": 3, "value": "c3", "focused": true},
            {"name": "id", "type": 4, "value": 7},
        ]);
        let data = data("vote", "move", options);
        let focused = data.autocomplete().unwrap();
        let completion = Completion::of(&example(&data).unwrap(), &focused);
        assert_eq!(
            completion,
            Some(Completion::Games(Wanted::ToMove(Some(GameId(7)))))
        );
    }
}
