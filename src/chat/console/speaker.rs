//! Who speaks when a line names nobody.

use super::people::{first_player, opponent_of};
use crate::model::{Challenge, Command, GameId, GameRecord, Person};

/// Someone whom a game or a challenge is waiting for.
struct Candidate {
    game: GameId,
    person: Person,
}

/// Whoever is to move, or to answer, in the game that the command names, or else in `latest`, or
/// else in the newest. The command is pointed at that game, so that the club does not ask which.
pub fn default_speaker(
    command: Option<&mut Command>,
    latest: Option<GameId>,
    challenges: &[Challenge],
    games: &[GameRecord],
) -> Person {
    let candidates: Vec<Candidate> = match command {
        Some(Command::Accept(_) | Command::Decline(_)) if !challenges.is_empty() => {
            challenges.iter().map(guest).collect()
        }
        Some(Command::Cancel(_)) if !challenges.is_empty() => challenges.iter().map(host).collect(),
        _ => games.iter().map(mover).collect(),
    };
    let target = command.and_then(Command::target_mut);
    let wanted = target.as_ref().and_then(|target| target.id).or(latest);
    let in_wanted = candidates.iter().find(|one| Some(one.game) == wanted);
    let Some(chosen) = in_wanted.or(candidates.last()) else {
        return first_player();
    };
    if let Some(target) = target {
        target.id.get_or_insert(chosen.game);
    }
    chosen.person.clone()
}

fn host(challenge: &Challenge) -> Candidate {
    Candidate {
        game: challenge.id,
        person: challenge.host.person.clone(),
    }
}

fn guest(challenge: &Challenge) -> Candidate {
    let person = match &challenge.guest {
        Some(guest) => guest.person.clone(),
        None => opponent_of(&challenge.host.person),
    };
    Candidate {
        game: challenge.id,
        person,
    }
}

/// Nobody speaks for the computer, so on its turn this is its opponent. A crowd's vote is the
/// first player's.
fn mover(game: &GameRecord) -> Candidate {
    let side = if game.is_computer(game.to_move) {
        !game.to_move
    } else {
        game.to_move
    };
    Candidate {
        game: game.id,
        person: game
            .player(side)
            .map_or_else(first_player, |player| player.person.clone()),
    }
}
