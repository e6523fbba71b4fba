//! The JSON in the database: the outbox's jobs, places, holds and settings. It is a schema, like
//! the tables.
//!
//! Each form mirrors a type of the model, which has no JSON of its own. If the two stop matching,
//! the build fails here. Keep the stored names then, with `#[serde(rename)]`. A new field needs
//! `#[serde(default)]`, and any other change a migration.

/// Makes each type of the model read and write itself through its form.
macro_rules! stored_as {
    ($($model:ty => $form:ident,)*) => {$(
        impl serde::Serialize for $model {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $form::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $model {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $form::deserialize(deserializer)
            }
        }
    )*};
}

mod coaching;
mod events;
mod games;
mod ladders;
mod outbox;
mod people;
mod refusals;
mod settings;
mod standings;
mod tournaments;
mod uploads;
mod votes;
