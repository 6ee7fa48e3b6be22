using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Astar
{
    /// <summary>Gives an iOS build the library for devices or the one for the simulator. A .meta file cannot tell them apart.</summary>
    internal sealed class IosLibraries : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            foreach (PluginImporter plugin in PluginImporter.GetAllImporters())
            {
                IncludeOnlyFor(iOSSdkVersion.DeviceSDK, plugin, "/aarch64-apple-ios/libastar.a");
                IncludeOnlyFor(iOSSdkVersion.SimulatorSDK, plugin, "/libastar-simulator.a");
            }
        }

        private static void IncludeOnlyFor(iOSSdkVersion sdk, PluginImporter plugin, string ending)
        {
            if (plugin.assetPath.EndsWith(ending, StringComparison.Ordinal))
            {
                plugin.SetIncludeInBuildDelegate(_ => PlayerSettings.iOS.sdkVersion == sdk);
            }
        }
    }
}
