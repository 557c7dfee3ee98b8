// The program that a contest entrant would write around the reference functions.
// Usage: scanf forest|silver-dollar FILE, where FILE holds a count and then the items.
#include <cstdio>
#include <string>
#include <vector>

#include "game/green_hackenbush.hpp"
#include "game/silver_dollar_game.hpp"

template <class T, class F>
int solve(const char* format, F function) {
    int count;
    if (std::scanf("%d", &count) != 1) return 2;
    std::vector<T> items(count);
    for (T& item : items) {
        if (std::scanf(format, &item) != 1) return 2;
    }
    std::printf("%lld\n", static_cast<long long>(function(items)));
    return 0;
}

int main(int count, char** arguments) {
    if (count != 3 || !std::freopen(arguments[2], "r", stdin)) return 2;
    using namespace m1une::game;
    return std::string(arguments[1]) == "forest"
               ? solve<int>("%d", green_hackenbush_grundy)
               : solve<long long>("%lld", silver_dollar_grundy<long long>);
}
