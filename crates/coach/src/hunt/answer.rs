//! A reply as the command and the line protocol give it.

use hotter_vectors::Progress;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Reply, Request};
use crate::{Coach, Failure};

/// A reply with the part of it that was asked for. As JSON it is a line of the protocol.
#[derive(Clone, Debug)]
pub struct Answer {
    /// What to show.
    pub topic: Topic,
    /// The game.
    pub reply: Reply,
}

/// What an [`Answer`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The next guess and the likeliest words.
    Advice,
    /// The hints so far.
    Hints,
    /// The review.
    Review,
    /// The guesses.
    List,
    /// Only that the game has changed.
    Progress,
}

impl Answer {
    /// Sends one request. The topic is the most particular thing that it asks for.
    pub(super) fn to(request: Request, coach: &Coach, progress: &dyn Progress) -> Result<Self, Failure> {
        let topic = match request {
            Request { review: true, .. } => Topic::Review,
            Request { hints: 1.., .. } => Topic::Hints,
            Request { advice: true, .. } => Topic::Advice,
            _ => Topic::Progress,
        };
        Ok(Self { topic, reply: coach.hunt(request, progress)? })
    }
}

/// One flat object: what was read, and the advice, hints or review.
impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { topic, reply } = self;
        let asked = match topic {
            Topic::Advice => json!(reply.advice),
            Topic::Hints => json!({ "hints": reply.hints }),
            Topic::Review => json!(reply.review),
            Topic::List | Topic::Progress => json!({}),
        };
        let mut always = json!({
            "model": reply.model,
            "language": reply.language,
            "count": reply.count,
            "guesses": reply.saved.clues,
            "solved": reply.solved,
            "notes": reply.all_notes(),
        });
        if let Some(practice) = &reply.practice {
            let clue =
                reply.latest.as_ref().and_then(|latest| reply.saved.clues.iter().find(|clue| clue.word == latest.word));
            always["practice"] = json!(practice);
            always["clue"] = json!(clue);
            always["value"] = json!(reply.latest.as_ref().map(|latest| &latest.value));
        }
        let fields = [asked, always]
            .into_iter()
            .flat_map(|part| if let Value::Object(fields) = part { fields } else { serde_json::Map::new() });
        serializer.collect_map(fields.collect::<serde_json::Map<_, _>>())
    }
}
