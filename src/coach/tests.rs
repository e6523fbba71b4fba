//! Checks the lessons and puzzles that are compiled in.

use super::*;
use crate::engine::winning_moves;
use crate::model::{Judgement, Puzzle};
use crate::rules::Game;

fn puzzles(kind: Kind) -> impl Iterator<Item = (u32, Puzzle)> {
    (1..=puzzle_count(kind)).map(move |number| (number, puzzle(kind, number).unwrap()))
}

/// In alphabetical order.
fn moves_that_win_at_once(board: &dyn Game) -> Vec<String> {
    let mut winning = Vec::new();
    for info in board.moves() {
        let mut next = board.copy();
        next.play(&info.notation).unwrap();
        if next.ending().and_then(|ending| ending.winner) == Some(board.turn()) {
            winning.push(info.notation);
        }
    }
    winning.sort();
    winning
}

#[test]
fn every_game_has_lessons_that_can_be_answered() {
    for kind in Kind::all() {
        assert!((5..=14).contains(&lesson_count(kind)), "{kind:?}");
        for number in 1..=lesson_count(kind) {
            let lesson = lesson(kind, number).unwrap();
            for answer in &lesson.answers {
                assert!(
                    lesson.board.copy().play(answer).is_ok(),
                    "{kind:?} {number}"
                );
            }
            if lesson.name.contains("win") {
                assert_eq!(moves_that_win_at_once(&*lesson.board), lesson.answers);
            }
        }
    }
}

#[test]
fn every_line_of_every_puzzle_wins_in_time() {
    for kind in Kind::all() {
        assert!(puzzle_count(kind) >= 200, "{kind:?}");
        for (number, puzzle) in puzzles(kind) {
            let solver = puzzle.board_after(kind, &[]).unwrap().turn();
            for line in &puzzle.lines {
                let ending = kind.replay(puzzle.start.as_deref(), line).unwrap().ending();
                assert_eq!(ending.unwrap().winner, Some(solver), "{kind:?} {number}");
                assert!(line.len() as u32 <= 2 * puzzle.moves_to_win.unwrap());
                assert_eq!(line[0], puzzle.lines[0][0], "{kind:?} {number}");
            }
        }
    }
}

/// Along its first line, a puzzle accepts exactly the moves that win in the time that is left.
fn assert_is_judged_as_proved(kind: Kind, puzzle: &Puzzle) {
    let line = &puzzle.lines[0];
    for (done, moves_left) in (0..line.len())
        .step_by(2)
        .zip((1..=puzzle.moves_to_win.unwrap()).rev())
    {
        let played = &line[..done];
        let board = puzzle.board_after(kind, played).unwrap();
        let mut accepted = Vec::from_iter(board.moves().into_iter().map(|info| info.notation));
        accepted
            .retain(|notation| puzzle.judge(kind, played, notation).unwrap() != Judgement::Wrong);
        let mut proved = winning_moves(&*board, moves_left);
        proved.sort();
        accepted.sort();
        assert_eq!(accepted, proved, "{}", board.position_text());
    }
}

#[test]
fn a_sample_of_the_puzzles_is_proved_again() {
    const SAMPLE: usize = 4;
    for kind in Kind::all() {
        // The miner proves every puzzle. Unoptimised, only small trees can be proved in good time.
        let has_small_tree = |puzzle: &Puzzle| {
            let moves = puzzle.moves_to_win.unwrap();
            let board = puzzle.board_after(kind, &[]).unwrap();
            moves == 2 || board.perft(3).saturating_pow(moves) < 1 << 30
        };
        let every_twelfth = puzzles(kind).step_by(12).map(|(_, puzzle)| puzzle);
        let sample = Vec::from_iter(every_twelfth.filter(has_small_tree).take(SAMPLE));
        assert_eq!(sample.len(), SAMPLE, "{kind:?}");
        for puzzle in sample {
            assert_is_judged_as_proved(kind, &puzzle);
            let board = puzzle.board_after(kind, &[]).unwrap();
            assert!(winning_moves(&*board, puzzle.moves_to_win.unwrap() - 1).is_empty());
        }
    }
}

#[test]
fn every_game_has_easier_and_harder_puzzles() {
    for kind in Kind::all() {
        let rating_near = |wanted| {
            puzzle(kind, puzzles_near(kind, wanted)[0])
                .unwrap()
                .rating
                .unwrap()
        };
        assert!(rating_near(0) + 400 < rating_near(4000), "{kind:?}");
    }
}
