//! A brain that could not take part in a tournament, and the reason.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::language::Language;

#[derive(Clone, Debug, Serialize)]
pub struct LeftOut {
    pub name: String,
    pub why: Why,
}

/// Any layer's error. It is displayed in the learner's language, and serialised in English for scripts.
#[derive(Clone)]
pub struct Why(Arc<dyn Fn() -> String + Send + Sync>);

impl Why {
    pub fn new(words: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(words))
    }
}

impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&(self.0)())
    }
}

impl fmt::Debug for Why {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Why").field(&self.to_string()).finish()
    }
}

impl Serialize for Why {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Language::ENGLISH.during(|| serializer.collect_str(self))
    }
}
