//! Checks the lessons and puzzles that are compiled in.

use super::*;
use crate::engine::winning_moves;
use crate::model::{Course, Exercise};
use crate::rules::Game;

fn exercises(course: Course) -> impl Iterator<Item = Exercise> {
    taught_games().flat_map(move |kind| {
        (1..=course_length(course, kind)).map(move |number| Exercise {
            course,
            kind,
            number,
        })
    })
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
fn every_lesson_can_be_answered() {
    assert!(taught_games().all(|kind| (5..=8).contains(&course_length(Course::Lesson, kind))));
    for exercise in exercises(Course::Lesson) {
        let lesson = content_of(exercise).unwrap();
        for answer in &lesson.answers {
            assert!(lesson.board.copy().play(answer).is_ok(), "{exercise:?}");
        }
        if lesson.label.contains("win") {
            assert_eq!(moves_that_win_at_once(&*lesson.board), lesson.answers);
        }
    }
}

#[test]
fn every_puzzles_line_wins_and_a_sample_is_proved_again() {
    assert!(taught_games().all(|kind| course_length(Course::Puzzle, kind) >= 200));
    let mut proved = Vec::new();
    for exercise in exercises(Course::Puzzle) {
        let puzzle = content_of(exercise).unwrap();
        let mut board = puzzle.board;
        let solver = board.turn();
        let moves = puzzle.label.parse().unwrap();
        // The miner proves every puzzle. Unoptimised, only small trees can be proved in good time.
        let has_small_tree = || moves == 2 || board.perft(3).saturating_pow(moves) < 1 << 30;
        if exercise.number % 12 == 0 && has_small_tree() {
            proved.push(exercise.kind);
            assert_eq!(
                winning_moves(&*board, moves),
                puzzle.answers,
                "{exercise:?}"
            );
            assert!(winning_moves(&*board, moves - 1).is_empty(), "{exercise:?}");
        }
        for notation in puzzle.answers.iter().chain(&puzzle.sequel) {
            board.play(notation).unwrap();
        }
        assert_eq!(board.ending().unwrap().winner, Some(solver), "{exercise:?}");
    }
    for kind in taught_games() {
        let sample = proved.iter().filter(|other| **other == kind).count();
        assert!(sample >= 4, "{proved:?}");
    }
}
