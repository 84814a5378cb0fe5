#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;

namespace Listener
{
    /// <summary>
    /// A response, or a part of one. On its own, it is the result of a request that has nothing to tell.
    /// </summary>
    public class Result
    {
        private Dictionary<string, object?> fields = new Dictionary<string, object?>();

        /// <summary>
        /// Every field, by its name in the protocol. Here and in facts, a value is null, a <c>bool</c>, a
        /// <c>double</c>, a <c>string</c>, an <c>IReadOnlyList&lt;object?&gt;</c> or an
        /// <c>IReadOnlyDictionary&lt;string, object?&gt;</c>.
        /// </summary>
        public IReadOnlyDictionary<string, object?> Fields => fields;

        /// <summary>The fields as JSON.</summary>
        public override string ToString() => Json.Write(fields);

        internal static T Read<T>(string json) where T : Result, new()
        {
            var response = Json.Read(json);
            return response.ContainsKey("error") ? throw ListenerException.Of(response) : View<T>(response);
        }

        private static T View<T>(object? value) where T : Result, new()
        {
            var result = new T();
            ((Result)result).fields = (Dictionary<string, object?>)value!;
            return result;
        }

        // The protocol leaves out a field that is empty, false or null.
        private protected object? Field(string name) => fields.GetValueOrDefault(name);

        private protected string? OptionalString(string name) => (string?)Field(name);

        private protected string String(string name) => OptionalString(name) ?? "";

        private protected bool Flag(string name) => Field(name) is true;

        private protected double? OptionalNumber(string name) => (double?)Field(name);

        private protected double Number(string name) => OptionalNumber(name) ?? 0;

        private protected DateTime? Moment(string name) =>
            DateTime.TryParse(OptionalString(name), CultureInfo.InvariantCulture, DateTimeStyles.None, out var time)
                ? time
                : null;

        private protected T? OptionalPart<T>(string name) where T : Result, new() =>
            Field(name) is { } part ? View<T>(part) : null;

        private protected T Part<T>(string name) where T : Result, new() => OptionalPart<T>(name) ?? new T();

        private protected IReadOnlyDictionary<string, object?> Table(string name) => Part<Result>(name).fields;

        private protected IReadOnlyList<T> Items<T>(string name, Converter<object?, T> convert) =>
            Field(name) is List<object?> items ? items.ConvertAll(convert) : (IReadOnlyList<T>)Array.Empty<T>();

        private protected IReadOnlyList<T> Parts<T>(string name) where T : Result, new() => Items(name, View<T>);

        private protected static (string, string) Pair(object? item)
        {
            var pair = (List<object?>)item!;
            return ((string)pair[0]!, (string)pair[1]!);
        }

        private protected IReadOnlyList<string> Strings(string name) => Items(name, item => (string)item!);

        private protected IReadOnlyList<long> Integers(string name) => Items(name, item => (long)(double)item!);
    }
}
