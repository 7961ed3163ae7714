//! The options in a script's `options` line, and how the command line overrides them.

use std::path::{Path, PathBuf};

use clap::FromArgMatches;

use crate::{Files, MatchOptions, OptionsError, lookup, puzzle};

impl MatchOptions {
    /// Reads the words of a command line. Any paths among them lead from `folder`.
    pub fn from_words(words: &[String], folder: &Path, files: &dyn Files) -> Result<MatchOptions, OptionsError> {
        let matches = MatchOptions::command().disable_help_flag(true).try_get_matches_from(words);
        let options = matches.and_then(|matches| MatchOptions::from_arg_matches(&matches)).map_err(|error| {
            // What follows the empty line is advice for a terminal.
            let text = error.to_string();
            let cause: Vec<&str> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            OptionsError::BadWords(cause.join(" ").trim_start_matches("error: ").to_owned())
        })?;
        let locate = |wanted: PathBuf| {
            let path = folder.join(&wanted);
            if files.exists(&path) || lookup::looks_like_a_path(&wanted) { path } else { wanted }
        };
        Ok(MatchOptions {
            map: options.map.clone().map(locate),
            campaign: options.campaign.clone().map(locate),
            cup: options.cup.clone().map(locate),
            puzzle: options
                .puzzle
                .clone()
                .map(|it| if puzzle::set_named_in(&it).is_some() { it } else { folder.join(it) }),
            setup: options.setup.as_ref().map(|path| folder.join(path)),
            ..options
        })
    }

    /// These options, with `other`'s wherever one is not given. A map, a campaign, a cup, a puzzle and a setup replace each other.
    #[must_use]
    pub fn or(&self, other: MatchOptions) -> MatchOptions {
        fn list<T>(own: Vec<T>, other: Vec<T>) -> Vec<T> {
            if own.is_empty() { other } else { own }
        }
        let own = self.clone();
        if own.setup.is_some() || own.puzzle.is_some() {
            return MatchOptions { seed: own.seed.or(other.seed), players: own.players.or(other.players), ..own };
        }
        if own.daily.is_some() {
            return own;
        }
        let names_a_place = own.map.is_some() || own.campaign.is_some() || own.cup.is_some();
        MatchOptions {
            mode: own.mode.or(other.mode),
            seed: own.seed.or(other.seed),
            map: if names_a_place { own.map } else { other.map },
            campaign: if names_a_place { own.campaign } else { other.campaign },
            cup: if names_a_place { own.cup } else { other.cup },
            setup: other.setup.filter(|_| !names_a_place),
            daily: other.daily.filter(|_| !names_a_place),
            puzzle: other.puzzle.filter(|_| !names_a_place),
            stage: own.stage.or(other.stage),
            difficulty: own.difficulty.or(other.difficulty),
            level: own.level.or(other.level),
            players: own.players.or(other.players),
            bots: own.bots.or(other.bots),
            skill: list(own.skill, other.skill),
            teams: list(own.teams, other.teams),
            classes: list(own.classes, other.classes),
            assist: own.assist.or(other.assist),
            rounds: own.rounds.or(other.rounds),
            preset: own.preset.or(other.preset),
            goal: own.goal.or(other.goal),
            twist: own.twist.or(other.twist),
        }
    }
}
