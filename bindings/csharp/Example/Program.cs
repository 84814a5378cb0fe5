// A guard at a gate, in a frame loop. It checks each reply, and exits with 1 on a wrong one.
using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using Listener;

const string Game = @"
npcs:
  guard:
    flow:
      states:
        gate:
          say: Will you pay the toll?
          transitions: [{to: open, condition: sim('user agrees')}]
        open: {say: Then pass., on_enter: gate_opened}";

var saves = Directory.CreateTempSubdirectory();
var settings = new ListenerSettings { Memory = Path.Combine(saves.FullName, "memory.db") };
// The game's files can be passed in, as here, when they are packed in an archive. Otherwise set GameFolder.
settings.GameFiles["game.yaml"] = Encoding.UTF8.GetBytes(Game);
Console.WriteLine($"Listener {ListenerEngine.Version}");

using (var engine = ListenerEngine.Open(settings))
{
    // A frame loop submits a line, and polls for the reply on each frame.
    var pending = engine.Submit(new SayRequest("guard", "fred", "hello"));
    Turn? turn;
    while ((turn = pending.Poll()) == null)
    {
        Thread.Sleep(16); // The game draws a frame.
    }
    Expect(turn.Reply, "Will you pay the toll?");

    // Or the reply can be awaited. Its events are the game's to act on.
    turn = await engine.SendAsync(new SayRequest("guard", "fred", "yeah sure lol"));
    Expect(turn.Events.Single(), "gate_opened");

    var evening = new DateTime(1925, 3, 10, 18, 0, 0);
    turn = await engine.SendAsync(new SayRequest("guard", "fred", "My sister lives in Leeds.") { Time = evening });
    Expect(turn.Learned.Single(), "Your sister lives in Leeds.");

    try
    {
        await engine.SendAsync(new SayRequest("guard", "fred", ""));
        Expect("a reply", "a refusal");
    }
    catch (ListenerException refusal) when (refusal.Code == ErrorCode.EmptyText)
    {
        Console.WriteLine($"Refused: {refusal.Message}");
    }

    // Disposing finishes whatever was submitted.
    engine.Submit(new EndRequest("guard", "fred"));
}

// The guard still knows when the game is next played. Outside a frame loop, it is simpler to wait.
using (var engine = ListenerEngine.Open(settings))
{
    Expect(engine.Send(new SayRequest("guard", "fred", "Where does my sister live?")).Answer?.Single(), "Leeds");
}
saves.Delete(recursive: true);

static void Expect(string? found, string wanted)
{
    Console.WriteLine(found);
    if (found != wanted)
    {
        Console.Error.WriteLine($"expected {wanted}");
        Environment.ExitCode = 1;
    }
}
