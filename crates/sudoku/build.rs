fn main() {
    texts::compile_for_engine();
}
