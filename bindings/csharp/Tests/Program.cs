using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Listener.Tests
{
    /// <summary>
    /// Runs each public method of the test classes. No framework is used, so no package feed is needed.
    /// </summary>
    internal static class Program
    {
        private static int Main()
        {
            // It writes 0.5 as "0,5", and has its own capital for "i".
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
            var tests = new[] { typeof(Ops), typeof(Guards), typeof(Servers) }
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
            var failures = 0;
            foreach (var test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException failure)
                {
                    Console.Error.WriteLine($"{test.Name}: {failure.InnerException}");
                    failures++;
                }
            }
            Console.WriteLine($"{tests.Count - failures} of {tests.Count} C# tests passed.");
            return failures == 0 ? 0 : 1;
        }
    }

    internal static class Check
    {
        public static void That(bool holds, object? about = null)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"a check failed: {about}");
            }
        }

        public static void Equal<T>(T found, T wanted) => That(Equals(found, wanted), $"{found} is not {wanted}");

        public static void Items<T>(IEnumerable<T>? found, params T[] wanted) =>
            That(found != null && found.SequenceEqual(wanted),
                $"found [{string.Join(", ", found ?? Array.Empty<T>())}]");

        public static T Throws<T>(Func<object?> work) where T : Exception
        {
            try
            {
                work();
            }
            catch (T exception)
            {
                return exception;
            }
            throw new InvalidOperationException($"there was no {typeof(T).Name}");
        }

        public static void Refused(Func<object?> work, ErrorCode code, string cause)
        {
            var refusal = Throws<ListenerException>(work);
            That(refusal.Code == code && refusal.Message.Contains(cause), $"{refusal.Code}: {refusal.Message}");
        }
    }
}
