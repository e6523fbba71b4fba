//! Conditional moves: lines that a player has settled beforehand.
//!
//! A line is the opponent's moves and the player's answers by turns, with any forced passes, in
//! exact notation.

use crate::club::UnitOfWork;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{Game, Illegal, Side};
use crate::store;
use crate::text::spelling::fold;
use crate::transcript;

const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 12;
const TOO_MANY: Refusal = Refusal::TooManyConditions {
    lines: MOST_LINES,
    moves: LONGEST_LINE,
};
/// Words that only join the moves of a line, in each language.
const JOINERS: [&str; 10] = [
    "if", "then", "and", "ill", "i", "play", "jesli", "jezeli", "wtedy", "potem",
];

impl Session<'_, '_> {
    /// Adds a line, if one is given, and shows those that stand.
    pub fn conditions(&mut self, target: Target, typed: Option<&str>) -> Step<Event> {
        if self.here().is_overheard() {
            self.send_direct_to_me(Event::ConditionsHere);
            // Not a refusal of the request, which would undo the direct message.
            return Ok(Event::Refused(Refusal::ConditionsArePrivate));
        }
        let (game, side) = self.game_for_conditions(target)?;
        let mut conditions = self.tx.conditions(game.id)?;
        if let Some(typed) = typed {
            if game.to_move == side {
                return refuse(Refusal::ConditionOnOwnTurn { id: game.id });
            }
            let line = read_line(&mut *game.replay()?, side, typed, self.language()?)?;
            add_line(&mut conditions[side], line)?;
            self.tx.set_conditions(game.id, &conditions)?;
        }
        let lines = conditions[side].clone();
        Ok(Event::Conditions { game, lines })
    }

    pub fn clear_conditions(&mut self, target: Target) -> Step<Event> {
        let (game, side) = self.game_for_conditions(target)?;
        let mut conditions = self.tx.conditions(game.id)?;
        conditions[side].clear();
        self.tx.set_conditions(game.id, &conditions)?;
        Ok(Event::Conditions {
            game,
            lines: Vec::new(),
        })
    }

    /// Of several games, those in which the opponent is to move are meant.
    fn game_for_conditions(&self, target: Target) -> Step<(GameRecord, Side)> {
        self.my_game_that(target, |game| !game.waits_for(self.me.id))
    }
}

pub fn game_ended(work: &mut UnitOfWork, game: &mut GameRecord) -> store::Result<()> {
    work.tx.clear_conditions(game.id)
}

/// Keeps the lines that go on with this move, without it.
pub fn advance_lines(lines: &mut Vec<Vec<String>>, notation: &str) {
    lines.retain_mut(|line| {
        let expected = line.remove(0);
        expected == notation && !line.is_empty()
    });
}

fn add_line(lines: &mut Vec<Vec<String>>, new: Vec<String>) -> Step<()> {
    lines.retain(|old| !replaces(&new, old));
    if !lines.iter().any(|old| old.starts_with(&new)) {
        lines.push(new);
    }
    if lines.len() > MOST_LINES {
        return refuse(TOO_MANY);
    }
    Ok(())
}

/// Whether the new line holds all of the old one, or answers one of its positions otherwise.
fn replaces(new: &[String], old: &[String]) -> bool {
    match old.iter().zip(new).position(|(old, new)| old != new) {
        // The odd plies are the player's own.
        Some(first_difference) => first_difference % 2 == 1,
        None => old.len() <= new.len(),
    }
}

fn read_line(
    board: &mut dyn Game,
    side: Side,
    typed: &str,
    language: Language,
) -> Step<Vec<String>> {
    let words: Vec<&str> = typed
        .split([';', '\n'])
        .flat_map(str::split_whitespace)
        .collect();
    let mut line = Vec::new();
    let mut number = 0;
    for mut phrase in words.split(|word| is_joiner(word)) {
        while !phrase.is_empty() {
            number += 1;
            let (notation, rest) = first_move(board, phrase, language)
                .map_err(|why| Refusal::ConditionIllegal { number, why })?;
            phrase = rest;
            let mut next = Some(notation);
            while let Some(notation) = next {
                board.play(&notation)?;
                line.push(notation);
                next = board.forced_pass();
            }
            if number > LONGEST_LINE {
                return refuse(TOO_MANY);
            }
        }
    }
    // A last, forced pass of the opponent's is played anyway.
    let last = board.played(board.plies().saturating_sub(1));
    if !line.is_empty() && board.turn() == side && last.is_some_and(|last| !last.was_chosen) {
        line.pop();
        board.undo();
    }
    if line.is_empty() {
        let why = board.read(typed).err().unwrap_or(Illegal::CannotPass);
        return refuse(Refusal::Illegal { why });
    }
    if board.turn() == side
        && let Some(unanswered) = board.played(board.plies() - 1)
    {
        let notation = unanswered.info.shown().to_owned();
        return refuse(Refusal::ConditionUnanswered { notation });
    }
    Ok(line)
}

fn is_joiner(word: &str) -> bool {
    let is_move_number = word.ends_with('.') && word.trim_end_matches('.').parse::<u16>().is_ok();
    is_move_number || JOINERS.contains(&fold(word).as_str())
}

/// The move that the fewest of the first words make, and the words that are left. There is at least
/// one word.
fn first_move<'w>(
    board: &dyn Game,
    mut words: &'w [&'w str],
    language: Language,
) -> Result<(String, &'w [&'w str]), Illegal> {
    // "to" is Polish for "then", and a lone dash or arrow joins moves too.
    while words.len() > 1 && ["", "to"].contains(&fold(words[0]).as_str()) {
        words = &words[1..];
    }
    let read = |typed: &str| board.read_in(typed, language.code());
    let (meant, length) = transcript::first_move(words, read).map_err(|misread| misread.why)?;
    Ok((meant.notation, &words[length..]))
}
