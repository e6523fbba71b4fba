//! Follows each path, through re-exports and globs, to the module that defines what it names.

use super::modules::{Module, Modules};

const KEYWORDS: [&str; 3] = ["crate", "self", "super"];

pub struct Import<'a> {
    pub from: &'a Module,
    pub to: &'a Module,
    /// `None` if a path only passes through `to`, or if what it names is only re-exported.
    pub used_item: Option<String>,
}

pub fn imports_of(modules: &Modules) -> Vec<Import<'_>> {
    let mut resolver = Resolver {
        modules,
        under_way: Vec::new(),
    };
    let mut imports = Vec::new();
    for module in modules.values() {
        for declared in &module.uses {
            let mut found = resolver.imports_along(module, &declared.path);
            if declared.is_public {
                for re_export in &mut found {
                    re_export.used_item = None;
                }
            }
            imports.extend(found);
        }
        for path in &module.mentions {
            imports.extend(resolver.imports_along(module, path));
        }
    }
    imports
}

#[derive(Clone, Copy)]
enum Target<'a> {
    Module(&'a Module),
    /// Anything else, by the module that defines it.
    ItemOf(&'a Module),
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The names that are being looked up, each with its module's path. Globs can go in circles.
    under_way: Vec<Vec<String>>,
}

impl<'a> Resolver<'a> {
    /// One import for each module that a path goes through, and one for the item that it reaches.
    fn imports_along(&mut self, from: &'a Module, path: &[String]) -> Vec<Import<'a>> {
        let import = |(target, name): (Target<'a>, &String)| {
            let (to, used_item) = match target {
                Target::Module(to) => (to, None),
                Target::ItemOf(to) => (to, Some(name.clone())),
            };
            Import {
                from,
                to,
                used_item,
            }
        };
        let steps = self.follow(from, path);
        steps.into_iter().zip(path).map(import).collect()
    }

    /// What each segment stands for, as far as the first item. Empty if the path is another
    /// crate's.
    fn follow(&mut self, from: &'a Module, path: &[String]) -> Vec<Target<'a>> {
        let mut steps = Vec::new();
        let mut module = from;
        for (index, name) in path.iter().enumerate() {
            let is_last = index + 1 == path.len();
            let found = match self.module_named(module, name) {
                Some(named) if KEYWORDS.contains(&name.as_str()) => Some(named),
                // A function may have the name of the module that it is re-exported from.
                Some(named) if is_last => self.look_up(module, name, from).or(Some(named)),
                Some(named) => Some(named),
                None => self.look_up(module, name, from),
            };
            let target = match found {
                Some(target) => target,
                None if index == 0 => break,
                // A macro has defined it.
                None => Target::ItemOf(module),
            };
            steps.push(target);
            match target {
                Target::Module(next) => module = next,
                Target::ItemOf(_) => break,
            }
        }
        steps
    }

    fn module_named(&self, module: &Module, name: &str) -> Option<Target<'a>> {
        let mut path = module.path.clone();
        match name {
            "crate" => path.clear(),
            "self" => {}
            "super" => path.truncate(path.len() - 1),
            child => path.push(child.to_owned()),
        }
        self.modules.get(&path).map(Target::Module)
    }

    /// What a name that `module` defines or imports stands for, if `viewer` can see it.
    fn look_up(&mut self, module: &'a Module, name: &str, viewer: &Module) -> Option<Target<'a>> {
        let key = [&module.path[..], &[name.to_owned()]].concat();
        if self.under_way.contains(&key) {
            return None;
        }
        self.under_way.push(key);
        let found = self.search(module, name, viewer);
        self.under_way.pop();
        found
    }

    fn search(&mut self, module: &'a Module, name: &str, viewer: &Module) -> Option<Target<'a>> {
        let sees_private = viewer.is_within(module);
        for definition in &module.definitions {
            if definition.name == name && (definition.is_public || sees_private) {
                return Some(Target::ItemOf(module));
            }
        }
        let uses = module.uses.iter();
        let visible = uses.filter(|declared| declared.is_public || sees_private);
        let mut by_name = visible.clone();
        if let Some(declared) = by_name.find(|declared| declared.name.as_deref() == Some(name)) {
            return self.follow(module, &declared.path).pop();
        }
        let mut globs = visible.filter(|declared| declared.name.is_none());
        globs.find_map(|glob| self.search_glob(module, &glob.path, name))
    }

    fn search_glob(
        &mut self,
        module: &'a Module,
        glob: &[String],
        name: &str,
    ) -> Option<Target<'a>> {
        // The final `self` asks for a module, where a function has the same name.
        let path = [glob, &["self".to_owned()]].concat();
        let Target::Module(source) = self.follow(module, &path).pop()? else {
            return None;
        };
        let found = self.look_up(source, name, module);
        found.or(self.module_named(source, name))
    }
}
