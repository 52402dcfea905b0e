//! `evaluate` and `methods`.

use clap::{Args, Subcommand, ValueEnum};
use serde::Serialize;
use tagloom_core::lab::{self, Report, Request, Summary};
use tagloom_core::predict::evaluation::{MOST_TAGS, Outcome, Scores, Split, Sweep, USUAL_TAGS};
use tagloom_core::predict::methods::{Choice, catalogue};
use tagloom_core::wording::{count, grouped};
use tagloom_core::{Error, Result};

use crate::Context;
use crate::engine::EngineArgs;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Score the methods on this library's own tags; changes nothing
    Evaluate(Evaluate),
    /// List the methods of suggesting tags, and their settings
    Methods,
}

#[derive(Args)]
pub struct Evaluate {
    /// A method to score; `tagloom methods` lists them [default: all]
    #[arg(long = "method", value_name = "NAME")]
    methods: Vec<String>,
    /// A setting, for each of the methods that has it
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Which fifth of the tagged pages to hide the tags of
    #[arg(long, value_enum, default_value = "scattered")]
    split: Part,
    /// Try several values of a setting, such as `level`, `candidates` or `k=10,100`
    #[arg(long, value_name = "KEY[=VALUE,...]")]
    sweep: Option<String>,
    /// Show each number of tags from 1 to 10, as is done for a single method
    #[arg(long)]
    detail: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Scattered,
    Newest,
}

/// Each line stands by itself.
#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    library: &'a Summary,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Evaluate(arguments) => arguments.run(context),
            Self::Methods => list_methods(&context.output),
        }
    }
}

impl Evaluate {
    fn run(self, context: &Context) -> Result<()> {
        let (request, output) = (self.request()?, &context.output);
        let (mut library, engine) = (context.open()?, self.engine.unrefined(context)?);
        let report = lab::evaluate(&mut library, &engine, &request, &context.progress())?;
        for outcome in &report.outcomes {
            output.record(&Record { outcome, library: &report.library }, || Ok(()))?;
        }
        if !output.json {
            print_report(output, &report, self.detail || report.outcomes.len() == 1)?;
        }
        report.notices.iter().for_each(|notice| output.note(notice));
        Ok(())
    }

    fn request(&self) -> Result<Request> {
        let sweep = self.sweep.as_deref().map(|text| {
            let (setting, values) = text.split_once('=').unwrap_or((text, ""));
            let values = values.split_terminator(',').map(str::to_owned).collect();
            Sweep { setting: setting.to_owned(), values }
        });
        let mut methods =
            self.methods.iter().map(|name| Choice::named(name)).collect::<Result<Vec<_>, _>>()?;
        if methods.is_empty() && (sweep.is_some() || !self.settings.is_empty()) {
            methods.extend(catalogue().iter().map(Choice::from));
        }
        for text in &self.settings {
            let key = text.split('=').next().unwrap_or_default();
            require_setting(&methods, key)?;
            for choice in methods.iter_mut().filter(|choice| choice.setting(key).is_ok()) {
                *choice = choice.clone().set(text)?;
            }
        }
        if let Some(Sweep { setting, .. }) = sweep.as_ref().filter(|_| self.methods.is_empty()) {
            require_setting(&methods, setting)?;
            methods.retain(|choice| choice.setting(setting).is_ok());
        }
        let split = match self.split {
            Part::Scattered => Split::Scattered,
            Part::Newest => Split::Newest,
        };
        Ok(Request { split, methods, sweep })
    }
}

fn require_setting(methods: &[Choice], key: &str) -> Result<()> {
    if let [only] = methods {
        only.setting(key)?;
    }
    if methods.iter().any(|choice| choice.setting(key).is_ok()) {
        return Ok(());
    }
    let settings = methods.iter().map(Choice::method).flat_map(|method| {
        method.settings.iter().map(|setting| format!("{} ({})", setting.name, method.name))
    });
    let valid = settings.reduce(|list, next| format!("{list}, {next}"));
    let valid =
        valid.map_or("They have no settings.".to_owned(), |list| format!("They have {list}."));
    Err(Error::invalid(format!("None of these methods has a setting “{key}”. {valid}")))
}

fn list_methods(output: &Output) -> Result<()> {
    catalogue().iter().try_for_each(|method| {
        output.record(method, || {
            output.line(format_args!("{:<15}{}", method.name, method.description))?;
            method.settings.iter().try_for_each(|setting| {
                let default =
                    setting.default.map(|it| format!(" [default: {it}]")).unwrap_or_default();
                output.line(format_args!("  {:<13}{}", setting.name, setting.description))?;
                output.line(format_args!("{:15}Takes {}{default}", "", setting.kind))
            })
        })
    })
}

fn print_report(output: &Output, report: &Report, detail: bool) -> Result<()> {
    let Summary { hidden, tagged, linked, .. } = report.library;
    let part = match report.library.split {
        Split::Scattered => "scattered through the library",
        Split::Newest => "the newest",
    };
    output.line(format_args!(
        "Hid the tags of {}, {part}, and learned from {}.",
        count(hidden, "page"),
        grouped(tagged)
    ))?;
    output.line(&report.expectation)?;
    print_table(output, "All hidden pages", report, detail, |outcome| Some(&outcome.all))?;
    if (1..hidden).contains(&linked) {
        let title = format!("The {} linked with a tagged page", grouped(linked));
        print_table(output, &title, report, detail, |outcome| outcome.linked.as_ref())?;
    }
    output.line("")?;
    for calibration in report.outcomes.iter().filter_map(|outcome| outcome.calibration.as_ref()) {
        let points = 100.0 * calibration.error;
        output.line(format_args!(
            "Stated confidence is on average {points:.1} points from observed precision."
        ))?;
        for bin in calibration.bins.iter().filter(|_| detail) {
            output.line(format_args!(
                "  {:3.0}% stated, {:3.0}% right, of {}",
                100.0 * bin.confidence,
                100.0 * bin.precision,
                count(bin.suggestions, "suggestion")
            ))?;
        }
    }
    if let Some((locality, advice)) = report.library.locality.as_ref().zip(report.advice.as_ref()) {
        let (topics, clusters) =
            (count(locality.topics, "topic"), count(locality.clusters, "cluster"));
        output.line(format_args!(
            "Topic locality is {:.2}: {topics} in {clusters}. {advice}",
            locality.value
        ))?;
    }
    Ok(())
}

fn print_table(
    output: &Output,
    title: &str,
    report: &Report,
    detail: bool,
    scores: impl Fn(&Outcome) -> Option<&Scores>,
) -> Result<()> {
    let names: Vec<_> = report.outcomes.iter().map(|outcome| outcome.choice.to_string()).collect();
    let width = names.iter().map(String::len).fold("method".len(), usize::max);
    output.line("")?;
    output.line(title)?;
    output.line(format_args!(
        "  {:width$}  tags  cosine  precision  recall     F1  seconds",
        "method"
    ))?;
    for (name, outcome) in names.iter().zip(&report.outcomes) {
        let Some(scores) = scores(outcome) else { continue };
        let seconds = outcome.learn_seconds + outcome.suggest_seconds;
        for tags in if detail { 1..=MOST_TAGS } else { USUAL_TAGS..=USUAL_TAGS } {
            let it = scores.first(tags);
            output.line(format_args!(
                "  {name:width$}  {tags:4}  {:6.3}  {:9.3}  {:6.3}  {:5.3}  {seconds:7.2}",
                it.cosine, it.precision, it.recall, it.f1
            ))?;
        }
    }
    Ok(())
}
