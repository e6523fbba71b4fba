use super::*;
use crate::engine::winning_moves;
use crate::model::{Course, Exercise};

fn tasks(course: Course) -> impl Iterator<Item = (Exercise, Task)> {
    let exercises = taught_games().flat_map(move |kind| {
        (1..=count(course, kind)).map(move |number| Exercise {
            course,
            kind,
            number,
        })
    });
    exercises.map(|exercise| (exercise, task(exercise).unwrap()))
}

#[test]
fn every_lesson_can_be_answered() {
    assert!(taught_games().all(|kind| (5..=8).contains(&count(Course::Lesson, kind))));
    for (
        exercise,
        Task {
            board,
            label,
            answers,
            ..
        },
    ) in tasks(Course::Lesson)
    {
        assert!(
            answers
                .iter()
                .all(|answer| board.copy().play(answer).is_ok()),
            "{exercise:?}"
        );
        if label.contains("win") {
            let wins = |notation: &String| {
                let mut next = board.copy();
                next.play(notation).is_ok()
                    && next
                        .ending()
                        .is_some_and(|ending| ending.winner == Some(board.turn()))
            };
            let mut winning: Vec<String> = board
                .moves()
                .into_iter()
                .map(|info| info.notation)
                .filter(wins)
                .collect();
            winning.sort();
            assert_eq!(winning, answers);
        }
    }
}

#[test]
fn every_puzzles_line_wins_and_a_sample_is_proved_again() {
    assert!(taught_games().all(|kind| count(Course::Puzzle, kind) >= 200));
    let mut proved = Vec::new();
    for (
        exercise,
        Task {
            mut board,
            label,
            answers,
            sequel,
            ..
        },
    ) in tasks(Course::Puzzle)
    {
        let (solver, moves) = (board.turn(), label.parse().unwrap());
        // The miner proves every puzzle. Unoptimised, only those with small trees can be proved in good time.
        if exercise.number % 12 == 0
            && (moves == 2 || board.perft(3).saturating_pow(moves) < 1 << 30)
        {
            proved.push(exercise.kind);
            assert_eq!(
                (
                    winning_moves(&*board, moves),
                    winning_moves(&*board, moves - 1)
                ),
                (answers.clone(), vec![]),
                "{exercise:?}"
            );
        }
        answers
            .iter()
            .chain(&sequel)
            .for_each(|notation| board.play(notation).unwrap());
        assert_eq!(board.ending().unwrap().winner, Some(solver), "{exercise:?}");
    }
    assert!(
        taught_games().all(|kind| proved.iter().filter(|other| **other == kind).count() >= 4),
        "{proved:?}"
    );
}
