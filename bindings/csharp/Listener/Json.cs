#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;

namespace Listener
{
    /// <summary>JSON to and from plain values. It uses no reflection, which ahead-of-time builds may lack.</summary>
    internal static class Json
    {
        private const int Deepest = 64;

        public static Dictionary<string, object?> Read(string json)
        {
            // The reader takes these three, which any player can type, only as escapes.
            var escaped = json.Replace("\ufffe", "\\ufffe").Replace("\uffff", "\\uffff")
                .Replace("{\"__type\"", "{\"\\u005f_type\"");
            var bytes = Encoding.UTF8.GetBytes(escaped);
            using var reader = JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max);
            reader.MoveToContent();
            return (Dictionary<string, object?>)ReadValue(reader)!;
        }

        public static string Write(object? value) => Write(new StringBuilder(), value, 0).ToString();

        // The reader shows each value as an element, with its kind in `type` and any key that is no XML name in `item`.
        private static object? ReadValue(XmlReader reader)
        {
            var type = reader.GetAttribute("type");
            var text = new StringBuilder();
            var items = type == "array" ? new List<object?>() : null;
            var fields = type == "object" ? new Dictionary<string, object?>() : null;
            while (reader.Read() && reader.NodeType != XmlNodeType.EndElement)
            {
                if (items != null)
                {
                    items.Add(ReadValue(reader));
                }
                else if (fields != null)
                {
                    var key = reader.GetAttribute("item") ?? reader.LocalName;
                    fields[key] = ReadValue(reader);
                }
                else
                {
                    text.Append(reader.Value);
                }
            }
            return type switch
            {
                "object" => fields,
                "array" => items,
                "string" => text.ToString(),
                "number" => double.Parse(text.ToString(), CultureInfo.InvariantCulture),
                "boolean" => text.ToString() == "true",
                _ => null,
            };
        }

        private static StringBuilder Write(StringBuilder json, object? value, int depth) => value switch
        {
            _ when depth > Deepest => throw new ArgumentException($"A value is nested more than {Deepest} deep."),
            null => json.Append("null"),
            bool flag => json.Append(flag ? "true" : "false"),
            string or char or Enum => Quote(json, value.ToString()),
            DateTime time => Quote(json, Format(time, "yyyy-MM-ddTHH:mm:ss.FFFFFFF")),
            double number when double.IsFinite(number) => json.Append(Format(number, "R")),
            float number when float.IsFinite(number) => json.Append(Format(number, "R")),
            double or float => throw new ArgumentException($"JSON has no number {value}."),
            sbyte or byte or short or ushort or int or uint or long or ulong or decimal =>
                json.Append(Format((IFormattable)value, null)),
            IDictionary fields => WriteObject(json, fields, depth),
            IEnumerable items => WriteArray(json, items, depth),
            _ => throw new ArgumentException(
                $"A {value.GetType()} cannot be sent. Use texts, numbers, Booleans, lists and dictionaries."),
        };

        private static string Format(IFormattable value, string? format) =>
            value.ToString(format, CultureInfo.InvariantCulture);

        private static StringBuilder WriteObject(StringBuilder json, IDictionary fields, int depth)
        {
            var separator = "";
            json.Append('{');
            foreach (DictionaryEntry field in fields)
            {
                Quote(json.Append(separator), Convert.ToString(field.Key, CultureInfo.InvariantCulture));
                Write(json.Append(':'), field.Value, depth + 1);
                separator = ",";
            }
            return json.Append('}');
        }

        private static StringBuilder WriteArray(StringBuilder json, IEnumerable items, int depth)
        {
            var separator = "";
            json.Append('[');
            foreach (var item in items)
            {
                Write(json.Append(separator), item, depth + 1);
                separator = ",";
            }
            return json.Append(']');
        }

        private static StringBuilder Quote(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (var c in text)
            {
                _ = c switch
                {
                    '"' or '\\' => json.Append('\\').Append(c),
                    < ' ' => json.Append("\\u").Append(Format((int)c, "x4")),
                    _ => json.Append(c),
                };
            }
            return json.Append('"');
        }
    }
}
