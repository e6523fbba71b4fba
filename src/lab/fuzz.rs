//! The fuzz targets: every parser that the project wrote, with what must hold for all it accepts.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use crate::command::{Directory, Tap, parse_line};
use crate::config::Config;
use crate::engine::{Budget, Engine, UgiSession};
use crate::model::{Event, Language, Notice, Person, Place, Platform, Refusal, Transcript};
use crate::rules::{Game, Kind};
use crate::text::file;
use crate::{transcript, view};

const LONGEST_GAME: usize = 120;
/// Odd, so that both sides come to move, and wide enough for one byte to reach late positions.
const PLIES_BETWEEN_POSITIONS: usize = 7;
// These keep each run short.
const MOST_ENGINE_COMMANDS: usize = 8;
const MOST_MOVES_TRIED: usize = 8;
const SEARCH_NODES: u64 = 20;

/// For each kind of game, positions from all through a random one.
static POSITIONS: LazyLock<HashMap<Kind, Vec<Box<dyn Game>>>> = LazyLock::new(|| {
    Kind::all()
        .map(|kind| (kind, positions_of_random_game(kind)))
        .collect()
});

fn positions_of_random_game(kind: Kind) -> Vec<Box<dyn Game>> {
    let mut positions = Vec::new();
    let mut game = kind.new_game();
    let mut rng = Rng::with_seed(1);
    while game.plies() < LONGEST_GAME
        && let Some(chosen) = rng.choice(game.moves())
    {
        if game.plies().is_multiple_of(PLIES_BETWEEN_POSITIONS) {
            positions.push(game.copy());
        }
        game.play(&chosen.notation).expect("the move was listed");
    }
    positions
}

/// Runs one target. The first byte chooses a game and a position; the rest is the text.
pub fn run(target: &str, bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let case = FuzzCase {
        choice,
        length: bytes.len(),
        text: file::decode(rest).text,
    };
    match target {
        "moves" => case.read_as_move(),
        "positions" => case.read_as_position(),
        "commands" => case.read_as_command(),
        "buttons" => case.read_as_button(),
        "imports" => case.read_as_transcript(),
        "engine" => case.read_as_engine_commands(),
        "config" => case.read_as_config(),
        _ => panic!("FUZZ_TARGET names no target"),
    }
}

struct FuzzCase {
    choice: u8,
    /// The input's length in bytes, which serves as a second choice.
    length: usize,
    text: String,
}

impl FuzzCase {
    fn kind(&self) -> Kind {
        let mut kinds = Kind::all().cycle();
        kinds.nth(self.choice.into()).expect("there are games")
    }

    /// A position of `self.kind()`.
    fn position(&self) -> &'static dyn Game {
        let positions = &POSITIONS[&self.kind()];
        let rest_of_choice = usize::from(self.choice) / Kind::all().count();
        &*positions[rest_of_choice % positions.len()]
    }

    /// Chosen apart from the game, so that each game meets both languages.
    fn language(&self) -> Language {
        [Language::English, Language::Polish][self.length % 2]
    }

    fn read_as_move(&self) {
        let game = self.position();
        game.copy().play(&self.text).ok();
        match game.read_in(&self.text, self.language().code()) {
            Ok(meant) => assert!(game.moves().contains(&meant)),
            Err(why) => self.explain(Refusal::Illegal { why }),
        }
    }

    fn read_as_position(&self) {
        let game = self.position();
        for text in [&self.text, &self.spliced_into(&game.position_text())] {
            if let Ok(accepted) = game.set_up(text) {
                check_position(self.kind(), &*accepted);
            }
        }
    }

    /// Overwriting part of a real position gets past the first checks far more often.
    fn spliced_into(&self, position: &str) -> String {
        /// Lets short inputs reach the end of a long position too.
        const STRIDE: usize = 7;
        let (before, rest) = position.split_at(self.length * STRIDE % position.len());
        let after = rest.get(self.text.len()..).unwrap_or_default();
        format!("{before}{}{after}", self.text)
    }

    fn read_as_command(&self) {
        if let Err(refusal) = parse_line(&self.text, &OpenDirectory) {
            self.explain(refusal);
        }
    }

    fn read_as_button(&self) {
        if let Ok(tap) = Tap::parse(&self.text) {
            assert_eq!(Tap::parse(&tap.to_string()), Ok(tap));
        }
    }

    fn read_as_transcript(&self) {
        let names_its_game = self.choice <= u8::MAX / 2;
        let text = transcript::Source::pasted(&self.text);
        let upload = match transcript::read(text, names_its_game.then(|| self.kind()), 1) {
            Ok(upload) => upload,
            Err(refusal) => return self.explain(refusal),
        };
        for game in upload.games {
            match game.readings {
                Ok(readings) => readings.iter().for_each(check_transcript),
                Err(refusal) => self.explain(refusal),
            }
        }
    }

    /// A search or a deep count may rightly take for ever, so searches are stopped from the start
    /// and deep counts are left out.
    fn read_as_engine_commands(&self) {
        let mut session = UgiSession::new(self.kind());
        let stopped = Arc::new(AtomicBool::new(true));
        let is_deep = |line: &str| line.to_lowercase().contains("perft") && !line.ends_with(" 2");
        let commands = self.text.lines().filter(|line| !is_deep(line));
        for command in commands.take(MOST_ENGINE_COMMANDS) {
            session.answer(command, &stopped, &mut io::sink()).ok();
        }
    }

    fn read_as_config(&self) {
        Config::parse(&self.text).ok();
    }

    /// Every refusal has its words, in every language.
    fn explain(&self, refusal: Refusal) {
        let place = Place::direct(Platform::Matrix, &Person::computer());
        let mut notice = Notice::new(place, Event::Refused(refusal));
        notice.language = self.language();
        view::render(&notice).expect("it has no game");
    }
}

/// A directory in which every name is someone's.
struct OpenDirectory;

impl Directory for OpenDirectory {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        Ok(Person::new(name, name))
    }
}

fn check_transcript(read: &Transcript) {
    read.opening
        .replay(read.kind)
        .expect("what was read replays");
}

/// Any position that is accepted can be written, read again, played from and evaluated.
fn check_position(kind: Kind, game: &dyn Game) {
    let text = game.position_text();
    let read_again = game.set_up(&text).map(|again| again.position_text());
    assert_eq!(read_again, Ok(text));
    game.diagram();
    game.perft(2);
    for info in game.moves().iter().take(MOST_MOVES_TRIED) {
        assert_eq!(game.read(info.shown()).as_ref(), Ok(info));
        let mut next = game.copy();
        next.play(&info.notation).expect("the move was listed");
    }
    Engine::new(kind).think(game, &Budget::nodes(SEARCH_NODES));
}
