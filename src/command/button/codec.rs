//! How a button's id is written and read: a verb and then typed fields, with a `/` between each
//! two.

use std::fmt::Display;
use std::iter::Peekable;
use std::str::Split;

pub const SEPARATOR: &str = "/";

/// The parts of an id that are still to be read.
pub type IdParts<'a> = Peekable<Split<'a, &'static str>>;

/// A value that a button's id can hold.
pub trait IdField: Sized {
    /// What is written for `None`, where the field is optional.
    const ABSENT: &'static str = "";

    /// Adds the value's parts to an id. No part may hold a `/`.
    fn write(&self, parts: &mut Vec<String>);

    /// Takes the value's parts from an id.
    fn read(parts: &mut IdParts) -> Option<Self>;
}

impl<T: IdField> IdField for Option<T> {
    fn write(&self, parts: &mut Vec<String>) {
        match self {
            Some(value) => value.write(parts),
            None => parts.push(T::ABSENT.to_owned()),
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        if parts.next_if_eq(&T::ABSENT).is_some() {
            return Some(None);
        }
        T::read(parts).map(Some)
    }
}

/// One form of id: its verb, and how the fields after the verb are read.
pub struct IdForm<T> {
    pub verb: &'static str,
    pub read: fn(&mut IdParts) -> Option<T>,
}

/// Reads an id by the first of the forms that fits it.
pub fn read_id<T: Display>(id: &str, forms: &[IdForm<T>]) -> Option<T> {
    forms.iter().find_map(|form| {
        let mut parts = id.split(SEPARATOR).peekable();
        parts.next_if_eq(&form.verb)?;
        let button = (form.read)(&mut parts)?;
        // Only the bot writes ids, so extra parts and other spellings, such as `007`, are refused.
        (button.to_string() == id).then_some(button)
    })
}

/// Declares an enum of buttons, each as `"verb" => Variant(field: Type, …)`.
///
/// The enum gets `Display`, which writes a button's id, and `from_id`, which reads one. Each type
/// must be an [`IdField`], and this module must be in scope as `codec`. Two buttons may share a
/// verb if their fields tell them apart.
macro_rules! buttons {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $(
                $(#[$doc:meta])*
                $verb:literal => $variant:ident $(( $($field:ident: $type:ty),+ ))?,
            )+
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $( $(#[$doc])* $variant $(( $($type),+ ))?, )+
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut parts = Vec::new();
                match self {
                    $( $name::$variant $(( $($field),+ ))? => {
                        parts.push($verb.to_owned());
                        $($( codec::IdField::write($field, &mut parts); )+)?
                    } )+
                }
                f.write_str(&parts.join(codec::SEPARATOR))
            }
        }

        impl $name {
            fn from_id(id: &str) -> Option<$name> {
                const FORMS: &[codec::IdForm<$name>] = &[$(
                    codec::IdForm {
                        verb: $verb,
                        read: |_parts| {
                            $($( let $field = codec::IdField::read(_parts)?; )+)?
                            Some($name::$variant $(( $($field),+ ))?)
                        },
                    },
                )+];
                codec::read_id(id, FORMS)
            }
        }
    };
}

pub(super) use buttons;
