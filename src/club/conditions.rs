//! Conditional moves: lines that a player has settled beforehand.

use super::session::{Session, Step, refuse};
use super::turns::forced_pass;
use crate::model::*;
use crate::rules::{Game, Illegal, Side};
use crate::text::spelling::fold;

const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 12;
/// Words that only join the moves of a line, in each language.
const JOINERS: [&str; 10] = [
    "if", "then", "and", "ill", "i", "play", "jesli", "jezeli", "wtedy", "potem",
];
/// As in "from c3 to d4".
const MOST_WORDS_A_MOVE: usize = 5;

impl Session<'_, '_> {
    /// Adds a line, or clears them all, and shows those that stand.
    pub fn conditions(&mut self, target: Target, typed: Option<&str>, clear: bool) -> Step<Event> {
        if self.is_overheard() && !clear {
            self.desk.whisper(&self.me, Event::ConditionsHere, None);
            return Ok(Event::Refused(Refusal::ConditionsArePrivate));
        }
        let (game, side) = self.my_game(target, |game| !game.waits_for(self.me.id))?;
        let mut all = self.tx.conditions(game.id)?;
        let lines = &mut all[side];
        if clear {
            lines.clear();
        }
        if let Some(typed) = typed {
            if game.to_move == side {
                return refuse(Refusal::ConditionOnOwnTurn { id: game.id });
            }
            let line = read_line(&mut *game.replay()?, side, typed, self.language()?)?;
            // A line goes if the new one holds it, or answers one of its positions otherwise.
            let differs_at =
                |old: &Vec<String>| old.iter().zip(&line).position(|(old, new)| old != new);
            lines.retain(|old| differs_at(old).map_or(old.len() > line.len(), |ply| ply % 2 == 0));
            if !lines.iter().any(|old| old.starts_with(&line)) {
                lines.push(line);
            }
            if lines.len() > MOST_LINES {
                return Err(too_many().into());
            }
        }
        self.tx.set_conditions(game.id, &all)?;
        Ok(Event::Conditions {
            lines: all[side].clone(),
            game,
        })
    }
}

fn too_many() -> Refusal {
    Refusal::TooManyConditions {
        lines: MOST_LINES,
        moves: LONGEST_LINE,
    }
}

/// The opponent's moves and the player's answers by turns, with any forced passes, in exact notation.
fn read_line(
    board: &mut dyn Game,
    side: Side,
    typed: &str,
    language: Language,
) -> Step<Vec<String>> {
    let is_joiner = |word: &&str| {
        JOINERS.contains(&&*fold(word))
            || word.trim_end_matches('.').parse::<u16>().is_ok() && word.ends_with('.')
    };
    let words: Vec<&str> = typed
        .split([';', '\n'])
        .flat_map(str::split_whitespace)
        .collect();
    let (mut line, mut number) = (Vec::new(), 0);
    for mut rest in words.split(is_joiner) {
        while !rest.is_empty() {
            number += 1;
            let (notation, length) = first_move(board, rest, language)
                .map_err(|why| Refusal::ConditionIllegal { number, why })?;
            let mut next = Some(notation);
            while let Some(notation) = next {
                board.play(&notation)?;
                line.push(notation);
                next = forced_pass(board);
            }
            rest = &rest[length..];
            if number > LONGEST_LINE {
                return Err(too_many().into());
            }
        }
    }
    // A last pass of the opponent's is played anyway.
    if board.turn() == side && line.last().is_some_and(|last| last == "pass") {
        line.pop();
        board.undo();
    }
    match line.last().and_then(|_| board.played(board.plies() - 1)) {
        None => Err(board
            .read(typed)
            .err()
            .unwrap_or(Illegal::CannotPass)
            .into()),
        Some(last) if board.turn() == side => refuse(Refusal::ConditionUnanswered {
            notation: last.info.shown().to_owned(),
        }),
        Some(_) => Ok(line),
    }
}

/// The move that the fewest of the first words make, and how many those are.
fn first_move(
    board: &dyn Game,
    words: &[&str],
    language: Language,
) -> Result<(String, usize), Illegal> {
    // "to" is Polish for "then", and a lone dash or arrow joins moves too.
    let skipped = words[..words.len() - 1]
        .iter()
        .take_while(|word| ["", "to"].contains(&&*fold(word)))
        .count();
    let read = |length: usize| {
        board
            .read_in(
                words[skipped..length].join(" ").trim_end_matches(','),
                language.code(),
            )
            .map(|info| (info.notation, length))
    };
    let attempts: Vec<_> = (skipped + 1..=words.len().min(skipped + MOST_WORDS_A_MOVE))
        .map(read)
        .collect();
    let names_a_rule = |attempt: &&Result<_, Illegal>| {
        !matches!(
            attempt,
            Err(Illegal::Unreadable { .. } | Illegal::Unfinished { .. })
        )
    };
    attempts
        .iter()
        .find(|attempt| attempt.is_ok())
        .or(attempts.iter().find(names_a_rule))
        .unwrap_or(&attempts[0])
        .clone()
}

/// Keeps the lines that go on with this move, without it.
pub fn follow(lines: &mut Vec<Vec<String>>, notation: &str) {
    lines.retain_mut(|line| line.remove(0) == notation && !line.is_empty());
}
