//! The table of requests: each a plain function, with the names of its arguments.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};
use tagloom_core::{Error, Result};
use ts_rs::TS;

use crate::typescript::WireType;
use crate::{App, requests};

pub(crate) type Arguments = Map<String, Value>;
type Run = dyn Fn(&App, Arguments) -> Result<Box<RawValue>> + Send + Sync;

pub(crate) static ROUTES: LazyLock<Routes> = LazyLock::new(requests::all);

#[derive(Default)]
pub(crate) struct Routes(pub BTreeMap<&'static str, Route>);

pub(crate) struct Route {
    pub parameters: Vec<(&'static str, WireType)>,
    pub answer: WireType,
    run: Box<Run>,
}

impl Routes {
    /// `parameters` names, in order, what `handler` takes after the [`App`].
    pub fn add<const N: usize, P, H: Handler<N, P>>(
        &mut self,
        name: &'static str,
        parameters: [&'static str; N],
        handler: H,
    ) {
        let route = Route {
            parameters: parameters.into_iter().zip(H::parameter_types()).collect(),
            answer: WireType::of::<H::Answer>(),
            run: Box::new(move |app, mut arguments| {
                let values = parameters.map(|name| (name, arguments.remove(name)));
                if let Some(unknown) = arguments.keys().next() {
                    return Err(Error::invalid(format!("{name} takes no argument “{unknown}”.")));
                }
                to_raw_value(&handler.call(app, values)?).map_err(Error::failed)
            }),
        };
        assert!(self.0.insert(name, route).is_none(), "two requests are named {name}");
    }

    pub fn answer(&self, app: &App, name: &str, arguments: Arguments) -> Result<Box<RawValue>> {
        let unknown = || Error::invalid(format!("There is no request “{name}”."));
        (self.0.get(name).ok_or_else(unknown)?.run)(app, arguments)
    }
}

type Argument = (&'static str, Option<Value>);

/// A function of the [`App`] and `N` parameters, whose types are the tuple `P`.
pub(crate) trait Handler<const N: usize, P>: Send + Sync + 'static {
    type Answer: Serialize + TS + 'static;

    fn parameter_types() -> [WireType; N];
    fn call(&self, app: &App, arguments: [Argument; N]) -> Result<Self::Answer>;
}

/// An argument that is left out is null, which only an `Option` accepts.
fn parse<T: DeserializeOwned>((name, value): Argument) -> Result<T> {
    serde_json::from_value(value.unwrap_or_default())
        .map_err(|cause| Error::invalid(format!("The argument “{name}” is wrong: {cause}.")))
}

macro_rules! handler_of_arity {
    ($arity:literal $(, $argument:ident: $Parameter:ident)*) => {
        impl<F, R, $($Parameter),*> Handler<$arity, ($($Parameter,)*)> for F
        where
            F: Fn(&App, $($Parameter),*) -> Result<R> + Send + Sync + 'static,
            R: Serialize + TS + 'static,
            $($Parameter: DeserializeOwned + TS + 'static,)*
        {
            type Answer = R;

            fn parameter_types() -> [WireType; $arity] {
                [$(WireType::of::<$Parameter>()),*]
            }

            fn call(&self, app: &App, [$($argument),*]: [Argument; $arity]) -> Result<R> {
                self(app, $(parse($argument)?),*)
            }
        }
    };
}

handler_of_arity!(0);
handler_of_arity!(1, a: A);
handler_of_arity!(2, a: A, b: B);
handler_of_arity!(3, a: A, b: B, c: C);
handler_of_arity!(4, a: A, b: B, c: C, d: D);
