//! Two hundred players, a year, and a bot that keeps being restarted.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;

const PLAYERS: usize = 200;

fn act(chat: &mut Chat, rng: &mut Rng) {
    let number = rng.usize(..PLAYERS);
    let id = rng.i64(1..=PLAYERS as i64);
    // Each has a few regular opponents, so that the limits on a pair are met too.
    let me = format!("p{number}");
    let other = format!("p{}", (number + rng.usize(1..4)) % PLAYERS);
    let running = chat
        .club
        .store
        .read(|tx| tx.running_games_of(PlayerId(id)))
        .unwrap();
    match (rng.u8(..20), rng.choice(running)) {
        (0..4, _) => {
            let pace = rng
                .choice(["10m", "12h", "3d", "7d", "14d", "14d", "none"])
                .unwrap();
            chat.send(&format!(
                "{me}: challenge {} @{other} {pace}",
                rng.choice(["byte", "gounki"]).unwrap()
            ));
            chat.send(&format!(
                "{other}: {}",
                rng.choice(["accept", "accept", "accept", "games"]).unwrap()
            ));
        }
        (4, _) => drop(chat.send(&format!(
            "{me}: vacation {}",
            rng.choice(["3d", "end", "10d", ""]).unwrap()
        ))),
        (5, _) => drop(chat.send(&format!(
            "{me}: settings quiet:22-8 tz:{}",
            rng.choice(["Warsaw", "Sydney"]).unwrap()
        ))),
        (_, Some(mut game)) => {
            for _ in 0..rng.u8(1..5) {
                let Some(chosen) = rng
                    .choice(game.replay().unwrap().moves())
                    .filter(|_| game.is_running())
                else {
                    break;
                };
                let words = match rng.u8(..40) {
                    0 => "resign".to_owned(),
                    1 => "takeback".to_owned(),
                    _ => format!("move {}", chosen.notation),
                };
                chat.send(&format!(
                    "{}: {words} id:{}",
                    game.person(game.to_move).name,
                    game.id
                ));
                game = chat.game(game.id.0);
            }
        }
        _ => {}
    }
}

#[test]
fn every_game_ends_no_reminder_is_doubled_and_ratings_rebuild() {
    let mut chat = Chat::new();
    let mut rng = Rng::with_seed(2027);
    let mut reminded = HashSet::new();
    let end = chat.now + days(365);
    let mut restarts = 0;
    while chat.now < end + days(200) {
        if chat.now < end {
            (0..3).for_each(|_| act(&mut chat, &mut rng));
        }
        if rng.u8(..40) == 0 {
            chat.restart_after(SignedDuration::from_mins(rng.i64(1..2000)));
            restarts += 1;
        }
        for (at, notice) in chat.pass(SignedDuration::from_mins(rng.i64(1..480))) {
            if let Event::Reminder(game) = &notice.event {
                assert!(
                    reminded.insert((game.id, game.turn)),
                    "game {} was reminded twice",
                    game.id
                );
                let preferences = chat
                    .club
                    .store
                    .read(|tx| tx.preferences(game.mover().player().unwrap().id))
                    .unwrap();
                assert!(!preferences.is_quiet(at) && game.clock.deadline() > Some(at));
            }
        }
    }
    let mut count = |rows: &str| chat.club.store.rows(&format!("SELECT 1 FROM {rows}")).len();
    assert_eq!(
        [
            count("games WHERE ended_at IS NULL"),
            count("challenges"),
            count("timers")
        ],
        [0; 3]
    );
    for cause in ["timeout", "no-show", "idle", "resignation"] {
        assert!(
            count(&format!("games WHERE cause = '{cause}'")) > 5,
            "{cause}"
        );
    }
    assert!(count("players") == PLAYERS && reminded.len() > 500 && restarts > 50);
    let stored = chat.club.store.ratings();
    chat.run("mod: admin rebuild");
    assert!(stored.len() > 500 && stored == chat.club.store.ratings());
}
