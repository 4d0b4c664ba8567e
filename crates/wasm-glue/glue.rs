//! `glue MODULE.wasm FOLDER` writes the module there with the JavaScript that calls it.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue MODULE.wasm FOLDER".into());
    };
    let mut generator = wasm_bindgen_cli_support::Bindgen::new();
    generator.input_path(module).web(true)?;
    generator
        .omit_default_module_path(true)
        .remove_name_section(true);
    Ok(generator.generate(folder)?)
}
