//! The languages, and the choice of one for a reader.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::hazards::first_hazard;
use crate::{Text, made_up};

type Bundle = FluentBundle<FluentResource>;

/// One language's file, which is parsed when its first line is needed.
struct Catalog {
    tag: &'static str,
    name: &'static str,
    /// None for a translation in a browser, which loads only the one that it needs.
    source: Option<&'static str>,
    bundle: OnceLock<Bundle>,
}

impl Catalog {
    const fn listed(tag: &'static str, name: &'static str, source: Option<&'static str>) -> Catalog {
        Catalog { tag, name, source, bundle: OnceLock::new() }
    }
}

static MADE_UP: Catalog = Catalog::listed("made-up", "Måđé-üþ", None);
// `CATALOGS` has English first.
include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

/// The language that someone reads. A line that it lacks is said in English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalog);

/// Why a language's file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLanguage {
    /// Counted from 1.
    pub line: usize,
}

impl Language {
    pub const ENGLISH: Language = Language(&CATALOGS[0]);

    /// English, and then the translations in the order of their tags.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        CATALOGS.iter().map(Language)
    }

    /// English with every letter accented and every line longer. Plain letters on a screen then show what is not translated.
    pub fn made_up() -> Language {
        MADE_UP.bundle.get_or_init(|| {
            let mut bundle = parse("en", Language::ENGLISH.source().unwrap_or_default().to_owned()).0;
            bundle.set_transform(Some(made_up::accented));
            bundle
        });
        Language(&MADE_UP)
    }

    /// The language for a system's or a browser's tag, such as `de_AT.UTF-8` or `pt`. A region that has no file of its
    /// own gets another's.
    pub fn for_tag(tag: &str) -> Option<Language> {
        if tag == MADE_UP.tag {
            return Some(Language::made_up());
        }
        let tag = tag.split(['.', '@']).next().unwrap_or(tag).replace('_', "-");
        let is_related = |own: &str| own.split('-').zip(tag.split('-')).take(1).all(|(a, b)| a.eq_ignore_ascii_case(b));
        let exact = Language::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Language::all().find(|it| is_related(it.tag())))
    }

    /// The first of a reader's preferred languages that the game has, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        tags.into_iter().find_map(|tag| Language::for_tag(tag.as_ref())).unwrap_or(Language::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its file without the comments, if that is built into the program.
    pub fn source(self) -> Option<&'static str> {
        self.0.source
    }

    /// Whether its lines are here. In a browser a translation's are not, until [`Language::load`] is given its file.
    pub fn is_loaded(self) -> bool {
        self.bundle().is_some()
    }

    /// Takes the language's file. Lines that are faulty are left out, and the first of them is the error.
    pub fn load(self, source: String) -> Result<(), BadLanguage> {
        let (bundle, fault) = parse(self.tag(), source);
        _ = self.0.bundle.set(bundle);
        fault.map_or(Ok(()), Err)
    }

    /// A language from a file that the game does not ship, such as a translator's draft. `tag` chooses its plural forms.
    /// It stays in memory until the program ends.
    pub fn from_file(tag: &str, source: String) -> Result<Language, BadLanguage> {
        if let Some(line) = first_hazard(&source) {
            return Err(BadLanguage { line });
        }
        let catalog = Box::leak(Box::new(Catalog::listed(tag.to_owned().leak(), "", None)));
        let (bundle, fault) = parse(tag, source);
        let name = bundle.get_message("language-name").and_then(|line| line.value());
        catalog.name =
            name.map_or(catalog.tag, |name| bundle.format_pattern(name, None, &mut Vec::new()).into_owned().leak());
        catalog.bundle = bundle.into();
        fault.map_or(Ok(Language(catalog)), Err)
    }

    pub(crate) fn bundle(self) -> Option<&'static Bundle> {
        let Catalog { tag, source, bundle, .. } = self.0;
        bundle.get().or_else(|| source.map(|source| bundle.get_or_init(|| parse(tag, source.to_owned()).0)))
    }

    /// Says a line. An id that even English lacks, which only another machine can bring, is shown as it is.
    pub(crate) fn format(self, id: &str, arguments: &[(Cow<'static, str>, Text)]) -> String {
        let find = |language: Language| {
            let bundle = language.bundle()?;
            Some((bundle, bundle.get_message(id)?.value()?))
        };
        let Some((bundle, pattern)) = find(self).or_else(|| find(Language::ENGLISH)) else { return id.to_owned() };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, value) in arguments {
            values.set(
                &**name,
                if let Text::Number(it) = value { FluentValue::from(*it) } else { value.say(self).into() },
            );
        }
        // A missing argument shows as its name, and the tests of the files find it.
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

fn parse(tag: &str, source: String) -> (Bundle, Option<BadLanguage>) {
    let (resource, fault) = match FluentResource::try_new(source) {
        Ok(resource) => (resource, None),
        Err((resource, errors)) => {
            let before = |place| resource.source().bytes().take(place).filter(|&byte| byte == b'\n').count();
            let fault = errors.first().map(|error| BadLanguage { line: before(error.pos.start) + 1 });
            (resource, fault)
        }
    };
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Those marks are for text that runs from right to left, which the painter cannot draw.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    (bundle, fault)
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
