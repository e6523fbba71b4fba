//! Ratings, leaderboards and rebuilds.

use fastrand::Rng;
use skillratings::glicko2::Glicko2Rating;

use super::*;
use crate::club::standing::updated;

fn board(chat: &mut Chat, asker: &str, options: &str) -> Leaderboard {
    let Event::Leaderboard(board) = chat
        .send(&format!("{asker}: leaderboard {options}"))
        .reply
        .event
    else {
        panic!()
    };
    board
}

#[test]
fn the_worked_example_in_glickmans_paper() {
    let player = |rating, deviation| Glicko2Rating {
        rating,
        deviation,
        volatility: 0.06,
    };
    let games = [
        (player(1400.0, 30.0), 1.0),
        (player(1550.0, 100.0), 0.0),
        (player(1700.0, 300.0), 0.0),
    ];
    let after = updated(&player(1500.0, 200.0), &games);
    // The paper rounds as it goes, which makes its 1464.06 of an exact 1464.0507.
    assert!(
        (after.rating - 1464.06).abs() < 0.01 && (after.deviation - 151.52).abs() < 0.005,
        "{after:?}"
    );
    assert!((after.volatility - 0.05999).abs() < 0.00001);
}

/// Twelve players, 50 points apart in strength, play some 20 games each in a month.
fn active_server(seed: u64) -> Chat {
    let mut chat = Chat::new();
    let mut rng = Rng::with_seed(seed);
    for _ in 0..120 {
        let one = rng.i32(0..12);
        let other = (one + rng.i32(1..12)) % 12;
        let wins = rng.f64() < 1.0 / (1.0 + 10f64.powf(f64::from(other - one) * 50.0 / 400.0));
        let (winner, loser) = if wins { (one, other) } else { (other, one) };
        chat.beat(&format!("p{winner}"), &format!("p{loser}"));
        chat.wait("5h");
    }
    chat
}

#[test]
fn two_colluding_accounts_cannot_top_an_active_server_in_a_day() {
    type Plan = fn(usize) -> (&'static str, &'static str);
    let plans: [Plan; 3] = [
        |_| ("cheat", "sock"),
        // Trading wins would make a rating look established, and then a run would lift it.
        |game| {
            if game < 30 && game % 2 == 1 {
                ("sock", "cheat")
            } else {
                ("cheat", "sock")
            }
        },
        // One of the best players throws games.
        |_| ("cheat", "p10"),
    ];
    for (seed, plan) in (0..).zip(plans) {
        let mut chat = active_server(seed);
        for game in 0..48 {
            chat.beat(plan(game).0, plan(game).1);
            chat.wait("30m");
        }
        for options in ["byte", "", "byte month"] {
            let rows = board(&mut chat, "cheat", options).rows;
            let own = rows
                .iter()
                .find(|row| row.player.person.name == "cheat")
                .unwrap();
            assert!(
                own.rank > 8 && own.is_provisional && own.record.games() == 3,
                "{own:?}"
            );
        }
    }
}

#[test]
fn one_opponent_lifts_a_player_only_so_far() {
    let mut chat = Chat::new();
    let mut standing_after = |days| {
        for _ in 0..days {
            chat.beat("cheat", "sock");
            chat.wait("1d");
        }
        let top = &board(&mut chat, "cheat", "").rows[0];
        (top.record.games(), top.rating.round(), top.is_provisional)
    };
    assert_eq!(standing_after(18), (5, 1792.0, true));
    // From then on, one game counts in two weeks.
    assert_eq!(standing_after(62), (10, 1843.0, true));
}

#[test]
fn an_idle_rating_becomes_provisional_again() {
    let mut chat = active_server(0);
    let provisional = |chat: &mut Chat| {
        board(chat, "p0", "byte")
            .rows
            .iter()
            .filter(|row| row.is_provisional)
            .count()
    };
    assert_eq!(provisional(&mut chat), 0);
    chat.wait("1100d");
    assert!(provisional(&mut chat) >= 10);
}

#[test]
fn a_leaderboard_is_paged_and_always_has_the_askers_row() {
    let mut chat = active_server(1);
    let last = board(&mut chat, "visitor", "byte page:9")
        .rows
        .pop()
        .unwrap();
    let ranks: Vec<usize> = board(&mut chat, &last.player.person.name, "byte")
        .rows
        .iter()
        .map(|row| row.rank)
        .collect();
    assert_eq!(ranks, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
    chat.wait("8d");
    chat.beat("p0", "p1");
    let month = board(&mut chat, "p0", "this month").rows;
    assert!(
        month.len() == 2
            && month
                .iter()
                .all(|row| row.record.games() == 1 && row.gain.is_some())
    );
}

#[test]
fn a_profile_has_record_streak_and_head_to_head() {
    let mut chat = Chat::new();
    [("bob", "ann"), ("ann", "cat"), ("ann", "bob")]
        .iter()
        .for_each(|(winner, loser)| drop(chat.beat(winner, loser)));
    chat.expect(
        "bob: profile @ann",
        "2 won, 0 drawn, 1 lost\nStreak: 2 won\nAgainst bob: 1 won, 0 drawn, 1 lost\nAgainst cat",
    );
}

/// A game that is rated whatever the pair's limit, as older databases hold them. Only its end tells
/// whether it counts.
fn beat_as_rated(chat: &mut Chat, winner: &str, loser: &str) {
    chat.run(&format!(
        "{winner}: challenge byte @{loser} white; {loser}: accept"
    ));
    chat.sql("UPDATE games SET rated = 1, over_limit = 0 WHERE ended_at IS NULL");
    chat.run(&format!("{loser}: resign"));
}

#[test]
fn voiding_a_game_is_exact() {
    let play = |second: &str| {
        let mut chat = Chat::new();
        chat.beat("ann", "cat");
        chat.run(&format!(
            "bob: challenge byte @ann {second}; ann: accept; ann: resign"
        ));
        for (winner, loser) in [
            ("ann", "bob"),
            ("ann", "bob"),
            ("ann", "bob"),
            ("cat", "bob"),
        ] {
            chat.wait("1h");
            beat_as_rated(&mut chat, winner, loser);
        }
        chat
    };
    let mut rated = play("rated");
    let mut casual = play("casual");
    assert_ne!(rated.club.store.ratings(), casual.club.store.ratings());
    rated.expect("mod: admin void 2", "as if it had not been played");
    assert_eq!(rated.club.store.ratings(), casual.club.store.ratings());
    rated.refuses("mod: admin void 2", "already counts for nothing");
}

#[test]
fn a_game_that_was_played_as_casual_stays_so_when_a_void_makes_room() {
    let mut chat = Chat::new();
    for _ in 0..4 {
        chat.beat("ann", "bob");
    }
    chat.run("mod: admin void 1");
    let counted = "SELECT wins FROM ratings WHERE wins > 0";
    assert_eq!(chat.club.store.rows(counted), ["[Integer(2)]"]);
}

#[test]
fn a_long_rebuild_goes_in_slices_and_takes_in_what_happens_meanwhile() {
    let play = |chat: &mut Chat, games: std::ops::Range<u32>| {
        for game in games {
            beat_as_rated(chat, &format!("p{}", game % 7), &format!("q{}", game % 5));
            chat.wait("1h");
        }
    };
    let slice = |chat: &mut Chat| {
        chat.club
            .continue_rebuild(Platform::Console, chat.now)
            .unwrap()
    };
    let mut voided = Chat::new();
    let mut unplayed = Chat::new();
    for (chat, terms) in [(&mut voided, "rated"), (&mut unplayed, "casual")] {
        chat.run(&format!(
            "p1: challenge byte @q1 {terms}; q1: accept; q1: resign"
        ));
        chat.run(&format!(
            "p1: challenge byte @once {terms}; once: accept; once: resign"
        ));
        play(chat, 0..800);
    }
    voided.run("mod: admin void 1");
    voided.expect("mod: admin rebuild", "will say here");
    assert!(slice(&mut voided).unwrap().is_empty());
    play(&mut voided, 800..810);
    voided.run("mod: admin void 2");
    slice(&mut voided);
    voided.restart_after(SignedDuration::ZERO);
    slice(&mut voided);
    play(&mut voided, 810..820);
    let news: Vec<Notice> = std::iter::from_fn(|| slice(&mut voided))
        .flatten()
        .collect();
    play(&mut unplayed, 800..820);
    let counted = unplayed
        .club
        .store
        .rows("SELECT id FROM games WHERE counted")
        .len();
    assert_eq!(
        said(&news),
        format!("The ratings were rebuilt from {counted} games.")
    );
    assert_eq!(voided.club.store.ratings(), unplayed.club.store.ratings());
}
