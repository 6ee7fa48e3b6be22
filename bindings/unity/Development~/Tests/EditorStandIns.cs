// Stand-ins for the few members of UnityEditor that the package uses, with the signatures of Unity 2021.3.
#pragma warning disable CA1711

namespace UnityEditor
{
    public enum iOSSdkVersion { DeviceSDK, SimulatorSDK }

    public static class PlayerSettings
    {
        public static class iOS
        {
            public static iOSSdkVersion sdkVersion { get; set; }
        }
    }

    public sealed class PluginImporter
    {
        private IncludeInBuildDelegate include = _ => true;

        public delegate bool IncludeInBuildDelegate(string path);

        internal static PluginImporter[] All { get; set; }
        internal bool IsIncluded => include(assetPath);
        public string assetPath { get; internal set; }
        public static PluginImporter[] GetAllImporters() => All;
        public void SetIncludeInBuildDelegate(IncludeInBuildDelegate includeInBuildDelegate) => include = includeInBuildDelegate;
    }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }
        void OnPreprocessBuild(Reporting.BuildReport report);
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport { }
}
