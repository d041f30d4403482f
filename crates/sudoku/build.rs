fn main() {
    texts::compile_for_engine();
    // The tests on other people's puzzles are ignored without them.
    if std::path::Path::new("../../../shared/sudoku").exists() {
        println!("cargo::rustc-cfg=has_shared_data");
    }
}
