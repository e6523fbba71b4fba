//! A challenge, when it is made and when it comes to nothing.

use super::{clock, rules};
use crate::command::Tap;
use crate::model::{Challenge, Choice, Closing, Person, Via};
use crate::view::{Button, Message, Phrase, Style, Text, Words};

pub fn issued(words: Words, challenge: &Challenge) -> Message {
    let guest = guest(challenge);
    let pitch = match challenge.rematch_of {
        Some(_) => Text::default(),
        None => words.pitch(challenge.kind),
    };

    let warning = if challenge.is_over_limit {
        words.text(Phrase::OverLimit)
    } else {
        Text::default()
    };
    let open = guest.is_none();
    let how_to_answer = words.text(Phrase::ChallengeHow { open });
    Message {
        text: Text::lines([
            invitation(words, challenge),
            pitch,
            terms(words, challenge),
            warning,
            how_to_answer,
        ]),
        pings: Vec::from_iter(guest.cloned()),
        buttons: buttons(words, challenge),
        ..Message::default()
    }
}

/// Whether it is rated, who has which side, and the pace.
pub fn terms(words: Words, challenge: &Challenge) -> Text {
    let handicap = challenge
        .kind
        .handicap_of(challenge.opening.start.as_deref());
    let terms = words.text(Phrase::ChallengeTerms {
        rated: challenge.rated && !challenge.is_over_limit,
        side: challenge
            .host_side
            .map(|side| challenge.kind.side_name(side)),
        host: &challenge.host.person,
        pace: clock::pace(words, challenge.pace),
        moves: challenge.opening.plies_of_play(challenge.kind),
    });
    Text::lines([terms, rules::handicap(words, handicap)])
}

pub fn closed(words: Words, challenge: &Challenge, why: Closing) -> Message {
    if challenge.via != Via::Channel {
        let expired = Phrase::WaitExpired {
            seek: challenge.lobby().is_some(),
            host: &challenge.host.person,
            title: challenge.kind,
            id: challenge.id,
        };
        return words.text(expired).into();
    }
    let closed = Phrase::ChallengeClosed {
        why,
        guest: guest(challenge),
        host: &challenge.host.person,
        title: challenge.kind,
        id: challenge.id,
    };
    words.text(closed).into()
}

fn guest(challenge: &Challenge) -> Option<&Person> {
    challenge.guest.as_ref().map(|guest| &guest.person)
}

/// Who challenges whom, and to what.
fn invitation(words: Words, challenge: &Challenge) -> Text {
    let host = &challenge.host.person;
    let title = challenge.kind;
    let id = challenge.id;
    words.text(match guest(challenge).map(Text::mention) {
        None => Phrase::ChallengeOpen { host, title, id },
        Some(guest) if challenge.rematch_of.is_some() => Phrase::ChallengeRematch {
            guest,
            host,
            title,
            id,
        },
        Some(guest) => Phrase::ChallengePersonal {
            guest,
            host,
            title,
            id,
        },
    })
}

fn buttons(words: Words, challenge: &Challenge) -> Vec<Button> {
    let Challenge { id, kind, .. } = *challenge;
    let accept = words.button(Phrase::ButtonAccept, Tap::Accept(id), Style::Main);
    let mut buttons = vec![accept.marked(Choice::YES)];
    if challenge.guest.is_some() {
        let decline = words.button(Phrase::ButtonDecline, Tap::Decline(id), Style::Plain);
        buttons.push(decline.marked(Choice::NO));
    }
    if challenge.guest_place.is_none() {
        buttons.push(words.button(Phrase::ButtonCancel, Tap::Cancel(id), Style::Plain));
    }
    buttons.push(words.button(Phrase::ButtonRules, Tap::Rules(kind), Style::Plain));
    buttons
}
