using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Listener.Tests
{
    /// <summary>
    /// Holds the typed results to the protocol: each field that comes must have a property with its value.
    /// </summary>
    internal static class Mirror
    {
        public static T Ask<T>(this ListenerEngine engine, Request<T> request) where T : Result, new()
        {
            var result = engine.Send(request);
            Compare(result);
            return result;
        }

        private static void Compare(Result result)
        {
            var type = result.GetType();
            foreach (var (key, value) in result.Fields)
            {
                var name = key switch
                {
                    "turn" when result is Turn => "Id",
                    "object" => "DirectObject",
                    _ => CultureInfo.InvariantCulture.TextInfo.ToTitleCase(key).Replace("_", ""),
                };
                var property = type.GetProperty(name);
                Check.That(property != null, $"{type.Name} has no property for `{key}`");
                Compare(property!.GetValue(result), value, $"{type.Name}.{name}");
            }
        }

        private static void Compare(object? typed, object? plain, string place)
        {
            switch (typed)
            {
                case Result part:
                    Check.That(ReferenceEquals(part.Fields, plain), place);
                    Compare(part);
                    break;
                case ITuple pair:
                    Compare(new[] { pair[0], pair[1] }, plain, place);
                    break;
                case IList items:
                    Check.That(items.Count == ((IList)plain!).Count, place);
                    foreach (var at in Enumerable.Range(0, items.Count))
                    {
                        Compare(items[at], ((IList)plain)[at], place);
                    }
                    break;
                case DateTime time:
                    Check.That(Equals(time.ToString("s", CultureInfo.InvariantCulture), plain), place);
                    break;
                case int or long:
                    Check.That(Equals(Convert.ToDouble(typed, CultureInfo.InvariantCulture), plain), place);
                    break;
                default:
                    Check.That(Equals(typed, plain), place);
                    break;
            }
        }
    }
}
