// Times the reference functions. Usage: timer forest|coins32|coins64 FILE
// FILE holds the array in native byte order. Each input line asks for one call, which is answered
// with its value and its seconds.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "game/green_hackenbush.hpp"
#include "game/silver_dollar_game.hpp"

template <class T, class F>
void serve(const char* path, F function) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    std::vector<T> items(size_t(file.tellg()) / sizeof(T));
    file.seekg(0).read(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T));
    for (std::string line; std::getline(std::cin, line);) {
        const auto start = std::chrono::steady_clock::now();
        const volatile uint64_t value = function(items);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        std::cout << value << ' ' << time.count() << std::endl;
    }
}

int main(int count, char** arguments) {
    if (count != 3) return 2;
    const std::string game = arguments[1];
    using namespace m1une::game;
    if (game == "forest") serve<int>(arguments[2], green_hackenbush_grundy);
    if (game == "coins32") serve<uint32_t>(arguments[2], silver_dollar_grundy<uint32_t>);
    if (game == "coins64") serve<uint64_t>(arguments[2], silver_dollar_grundy<uint64_t>);
}
