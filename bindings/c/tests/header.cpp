// The header is C++ too, and its functions link by their C names.
#include "listener.h"

#include <memory>
#include <string_view>

int main() {
    using Engine = std::unique_ptr<listener_engine, decltype(&listener_close)>;
    using Response = std::unique_ptr<char, decltype(&listener_free)>;
    const Engine engine(listener_open("{}", nullptr), listener_close);
    const char *const request = R"({"op": "end", "npc": "wub", "player": "fred"})";
    const Response response(listener_request(engine.get(), request), listener_free);
    return std::string_view(response.get()) == "{}" ? 0 : 1;
}
