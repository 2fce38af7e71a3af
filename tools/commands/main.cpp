
#include "tools/cli/program.hpp"
#include "tools/commands/all_commands.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(tilesmith::run_program(tilesmith::all_commands(), {argv + 1, argv + argc}));
}
