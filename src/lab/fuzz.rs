//! The fuzz targets: every parser that the project wrote, with what must hold for whatever it accepts.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::command::{Directory, Tap, parse_line};
use crate::model::{Event, Language, Notice, Person, Place, Platform, Refusal};
use crate::rules::{Game, Kind};
use crate::text::input;
use crate::{config, engine, transcript, view};

/// Positions from all through a random game of each kind.
static POSITIONS: LazyLock<Vec<Box<dyn Game>>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    for kind in Kind::all() {
        let (mut game, mut rng) = (kind.start(), Rng::with_seed(1));
        while let Some(chosen) = rng.choice(game.moves()).filter(|_| game.plies() < 120) {
            positions.extend(game.plies().is_multiple_of(5).then(|| game.copy()));
            game.play(&chosen.notation).expect("the move was listed");
        }
    }
    positions
});

struct Anyone;

impl Directory for Anyone {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        Ok(Person::new(name, name))
    }
}

/// Every refusal has its words, in every language.
fn explain(refusal: Refusal, choice: usize) {
    let notice = Notice::new(
        Place::direct(Platform::Matrix, &Person::computer()),
        Event::Refused(refusal),
    );
    view::render(&Notice {
        language: [Language::English, Language::Polish][choice % 2],
        ..notice
    })
    .expect("it has no game");
}

/// The first byte chooses a game or a position, and the rest is the text.
pub fn run(target: &str, bytes: &[u8]) {
    let Some((choice, text)) = bytes
        .split_first()
        .map(|(choice, rest)| (usize::from(*choice), input::decode(rest)))
    else {
        return;
    };
    let (kind, game) = (
        Kind::all().cycle().nth(choice).expect("there are games"),
        &POSITIONS[choice % POSITIONS.len()],
    );
    match target {
        "moves" => {
            game.copy().play(&text).ok();
            match game.read_in(&text, ["en", "pl"][bytes.len() % 2]) {
                Ok(meant) => assert!(game.moves().contains(&meant)),
                Err(why) => explain(Refusal::Illegal { why }, choice),
            }
        }
        "positions" => {
            // Splicing into a real position gets past the first checks far more often.
            let real = game.position_text();
            let (start, rest) = real.split_at(bytes.len() * 7 % real.len());
            let spliced = format!("{start}{text}{}", &rest[text.len().min(rest.len())..]);
            [text, spliced]
                .iter()
                .filter_map(|text| game.set_up(text).ok())
                .for_each(|found| exercise(kind, &*found));
        }
        "commands" => parse_line(&text, &Anyone)
            .err()
            .into_iter()
            .for_each(|refusal| explain(refusal, choice)),
        "buttons" => Tap::parse(&text)
            .into_iter()
            .for_each(|tap| assert_eq!(Tap::parse(&tap.to_string()), Ok(tap))),
        "imports" => match transcript::read(&text, (choice < 128).then_some(kind)) {
            Ok(read) => drop(
                read.opening
                    .replay(read.kind)
                    .expect("what was read replays"),
            ),
            Err(refusal) => explain(refusal, choice),
        },
        "engine" => {
            // Searches are stopped from the start, and counts are kept shallow: either may rightly take for ever.
            let (mut session, stopped) = (
                engine::Session {
                    kind,
                    game: kind.start(),
                },
                AtomicBool::new(true).into(),
            );
            let is_deep =
                |line: &&str| line.to_lowercase().contains("perft") && !line.ends_with(" 2");
            text.lines()
                .filter(|line| !is_deep(line))
                .take(8)
                .for_each(|line| drop(session.answer(line, &stopped, &mut std::io::sink())));
        }
        "config" => drop(config::Config::parse(&text)),
        _ => panic!("FUZZ_TARGET names no target"),
    }
}

/// Any position that is accepted can be written, read again, played from and judged.
fn exercise(kind: Kind, game: &dyn Game) {
    let text = game.position_text();
    assert_eq!(
        game.set_up(&text).map(|again| again.position_text()),
        Ok(text)
    );
    game.diagram();
    game.perft(2);
    for info in game.moves().iter().take(8) {
        assert_eq!(game.read(info.shown()).as_ref(), Ok(info));
        game.copy()
            .play(&info.notation)
            .expect("the move was listed");
    }
    engine::Engine::new(kind).think(game, &engine::Budget::nodes(20));
}
