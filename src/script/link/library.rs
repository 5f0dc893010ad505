//! The functions of a linked program: those of its scripts, and the native ones that their linked text calls.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, FnPtr, FuncRegistration, ImmutableString, Module, NativeCallContext};
use rhai::{Position, RhaiFunc, ScriptFuncDef};

use super::context::Context;
use super::frames;
use super::marks;
use super::methods::{self, Method};
use crate::script::data::Record;
use crate::script::{Fallible, meter};

#[derive(Default)]
pub struct Library {
    pub functions: Module,
    /// The file and line of each loop, by the number that it reports to the meter.
    pub laps: Vec<(usize, usize)>,
}

impl Library {
    /// A library with what every program needs.
    pub fn with_support() -> Self {
        let mut library = Self::default();
        let module = &mut library.functions;
        FuncRegistration::new(marks::LAP).set_into_module(module, |site: i64| meter::lap(site as usize));
        FuncRegistration::new(marks::COPY).set_into_module(module, |value: Dynamic| value.flatten());
        frames::register(module);
        let name = |function: &FnPtr| marks::source_name(function.fn_name()).to_owned();
        FuncRegistration::new_getter("name").set_into_module(module, move |function: FnPtr| name(&function));
        for printer in ["to_string", "print"] {
            FuncRegistration::new(printer)
                .set_into_module(module, move |function: FnPtr| format!("Fn({})", name(&function)));
        }
        library
    }

    /// Adds a script's function, and its twin for frozen values unless the script has its own.
    pub(super) fn add_script_function(&mut self, context: Context, function: &Rc<ScriptFuncDef>) {
        self.functions.set_script_fn(function.clone());
        let Some(frozen) = function.this_type.as_deref().and_then(methods::frozen_type) else { return };
        let twin = (function.params.len(), Some(frozen.into()));
        let own = context.names.function(marks::source_name(&function.name));
        if own.is_some_and(|(_, own)| !own.overloads.contains_key(&twin)) {
            self.functions.set_script_fn(ScriptFuncDef { this_type: twin.1, ..(**function).clone() });
        }
    }

    pub(super) fn add_dispatcher(&mut self, linked: &str, arity: usize, method: Rc<Method>) {
        let types = vec![TypeId::of::<Dynamic>(); arity + 1];
        self.add_raw(linked, &types, move |call, arguments| method.call(call, arguments));
    }

    /// Lets a frozen map's function be called like a method, as Rhai lets any other map's.
    pub(super) fn add_record_method(&mut self, key: &ImmutableString, arity: usize) {
        let mut types = vec![TypeId::of::<Dynamic>(); arity + 1];
        types[0] = TypeId::of::<Record>();
        let wanted = key.clone();
        self.add_raw(key, &types, move |call, arguments| {
            let missing = || Err(format!("this map has no function `{wanted}`.").into());
            methods::call_entry(call, &wanted, arguments).unwrap_or_else(missing)
        });
    }

    /// A file's own `Fn` and `is_def_fn`, which know its functions by the names that it gave them.
    pub(super) fn add_reflection(&mut self, context: Context) {
        let names = Rc::new(context.names.clone());
        let own = |name: &str| FuncRegistration::new(marks::definition(name, context.file).as_str());
        let known = names.clone();
        own("Fn").set_into_module(&mut self.functions, move |name: ImmutableString| {
            FnPtr::new(known.function(&name).map_or(&name, |(linked, _)| linked))
        });
        let defines = move |this_type: Option<ImmutableString>, name: &str, arity: i64| {
            let function = names.function(name).zip(usize::try_from(arity).ok());
            function.is_some_and(|((_, function), arity)| function.overloads.contains_key(&(arity, this_type)))
        };
        let defines_untyped = defines.clone();
        own("is_def_fn")
            .set_into_module(&mut self.functions, move |name: &str, arity: i64| defines_untyped(None, name, arity));
        own("is_def_fn")
            .set_into_module(&mut self.functions, move |this_type: ImmutableString, name: &str, arity: i64| {
                defines(Some(this_type), name, arity)
            });
        self.add_built_in_overloads(context);
    }

    /// `Fn("max")` means the built-in for any number of arguments that the file's own `max` does not take.
    fn add_built_in_overloads(&mut self, context: Context) {
        for (name, symbol) in &context.names.definitions {
            let Some(function) = symbol.function() else { continue };
            for arity in context.built_ins.arities(name).into_iter().filter(|&arity| function.untyped(arity).is_none())
            {
                let name = name.clone();
                self.add_raw(&symbol.linked, &vec![TypeId::of::<Dynamic>(); arity], move |call, arguments| {
                    call.call_native_fn_raw(&name, true, arguments)
                });
            }
        }
    }

    /// Adds a function that gets its first argument in place, whether or not that is a constant.
    fn add_raw(
        &mut self,
        name: &str,
        types: &[TypeId],
        function: impl Fn(&NativeCallContext, &mut [&mut Dynamic]) -> Fallible<Dynamic> + 'static,
    ) {
        let func = Rc::new(move |call: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| match call {
            Some(call) => function(&call, arguments),
            None => Err(EvalAltResult::ErrorUnboundThis(Position::NONE).into()),
        });
        let function = RhaiFunc::Method { func, has_context: true, is_pure: true, is_volatile: true };
        FuncRegistration::new(name).set_into_module_raw(&mut self.functions, types, function);
    }
}
