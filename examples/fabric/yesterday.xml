<?xml version="1.0" encoding="utf-8" ?>
<Snapshot date="Sun Apr 26 00:00:00 2026" unixtime="1777161600" stats="1" routes="0" downports="0">
<!-- These values are made up. -->
<Nodes>
<Node id="0x0011750101e00001">
<NodeDesc>node01 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00001</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00001</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00001:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00001</GUID>
<EndPortLID>1</EndPortLID>
<LID>1</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2971634786606</XmitData>
<RcvData>3021072179088</RcvData>
<XmitPkts>5803974192</XmitPkts>
<RcvPkts>5900531599</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>90263985017</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00002">
<NodeDesc>node02 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00002</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00002</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00002:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00002</GUID>
<EndPortLID>2</EndPortLID>
<LID>2</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>2</NeighborPortNum>
<PortStatus>
<XmitData>3218364114084</XmitData>
<RcvData>2987059986709</RcvData>
<XmitPkts>6285867410</XmitPkts>
<RcvPkts>5834101536</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>237302457204</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00003">
<NodeDesc>node03 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00003</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00003</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00003:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00003</GUID>
<EndPortLID>3</EndPortLID>
<LID>3</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>3</NeighborPortNum>
<PortStatus>
<XmitData>1817370839314</XmitData>
<RcvData>2941358354322</RcvData>
<XmitPkts>3549552420</XmitPkts>
<RcvPkts>5744840535</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>27484618570</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00004">
<NodeDesc>node04 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00004</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00004</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00004:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00004</GUID>
<EndPortLID>4</EndPortLID>
<LID>4</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>4</NeighborPortNum>
<PortStatus>
<XmitData>2632602812398</XmitData>
<RcvData>1817636277786</RcvData>
<XmitPkts>5141802367</XmitPkts>
<RcvPkts>3550070855</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>13612132930</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00005">
<NodeDesc>node05 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00005</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00005</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00005:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00005</GUID>
<EndPortLID>5</EndPortLID>
<LID>5</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>5</NeighborPortNum>
<PortStatus>
<XmitData>3139558801295</XmitData>
<RcvData>1501008094030</RcvData>
<XmitPkts>6131950783</XmitPkts>
<RcvPkts>2931656433</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>128971374881</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00006">
<NodeDesc>node06 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00006</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00006</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00006:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00006</GUID>
<EndPortLID>6</EndPortLID>
<LID>6</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>3045501358858</XmitData>
<RcvData>3708463104889</RcvData>
<XmitPkts>5948244841</XmitPkts>
<RcvPkts>7243092001</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>116419951230</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00007">
<NodeDesc>node07 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00007</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00007</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00007:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00007</GUID>
<EndPortLID>7</EndPortLID>
<LID>7</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1727771635096</XmitData>
<RcvData>2887051444884</RcvData>
<XmitPkts>3374553974</XmitPkts>
<RcvPkts>5638772353</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>27292929964</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00008">
<NodeDesc>node08 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00008</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00008</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00008:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00008</GUID>
<EndPortLID>8</EndPortLID>
<LID>8</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>2</NeighborPortNum>
<PortStatus>
<XmitData>2745448211270</XmitData>
<RcvData>2270282515026</RcvData>
<XmitPkts>5362203537</XmitPkts>
<RcvPkts>4434145537</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>30642461347</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00009">
<NodeDesc>node09 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00009</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00009</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00009:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00009</GUID>
<EndPortLID>9</EndPortLID>
<LID>9</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>3</NeighborPortNum>
<PortStatus>
<XmitData>2376165870831</XmitData>
<RcvData>1657826155453</RcvData>
<XmitPkts>4640948966</XmitPkts>
<RcvPkts>3237941709</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>47962623463</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000a">
<NodeDesc>node10 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000a</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000a</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000a:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000a</GUID>
<EndPortLID>10</EndPortLID>
<LID>10</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>4</NeighborPortNum>
<PortStatus>
<XmitData>2586124164386</XmitData>
<RcvData>2383652338128</RcvData>
<XmitPkts>5051023758</XmitPkts>
<RcvPkts>4655570972</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>127785489990</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000b">
<NodeDesc>node11 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000b</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000b</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000b:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000b</GUID>
<EndPortLID>11</EndPortLID>
<LID>11</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>5</NeighborPortNum>
<PortStatus>
<XmitData>3213775059734</XmitData>
<RcvData>3080979267240</RcvData>
<XmitPkts>6276904413</XmitPkts>
<RcvPkts>6017537631</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>17004539893</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000c">
<NodeDesc>node12 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000c</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000c</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000c:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000c</GUID>
<EndPortLID>12</EndPortLID>
<LID>12</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>3096394756182</XmitData>
<RcvData>2104259865681</RcvData>
<XmitPkts>6047646008</XmitPkts>
<RcvPkts>4109882550</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>31703380440</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000d">
<NodeDesc>node13 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000d</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000d</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000d:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000d</GUID>
<EndPortLID>13</EndPortLID>
<LID>13</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2097357109933</XmitData>
<RcvData>5674379207605</RcvData>
<XmitPkts>4096400605</XmitPkts>
<RcvPkts>11082771889</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>140626543075</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000e">
<NodeDesc>node14 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000e</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000e</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000e:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000e</GUID>
<EndPortLID>14</EndPortLID>
<LID>14</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>2</NeighborPortNum>
<PortStatus>
<XmitData>2241881294293</XmitData>
<RcvData>1893531176477</RcvData>
<XmitPkts>4378674402</XmitPkts>
<RcvPkts>3698303079</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>54952691482</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e0000f">
<NodeDesc>node15 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e0000f</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e0000f</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e0000f:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e0000f</GUID>
<EndPortLID>15</EndPortLID>
<LID>15</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>3</NeighborPortNum>
<PortStatus>
<XmitData>2582816915438</XmitData>
<RcvData>1927475908980</RcvData>
<XmitPkts>5044564287</XmitPkts>
<RcvPkts>3764601384</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>202649832610</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00010">
<NodeDesc>node16 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00010</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00010</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00010:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00010</GUID>
<EndPortLID>16</EndPortLID>
<LID>16</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>4</NeighborPortNum>
<PortStatus>
<XmitData>2751700638083</XmitData>
<RcvData>2021246934040</RcvData>
<XmitPkts>5374415308</XmitPkts>
<RcvPkts>3947747918</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>18735640963</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00011">
<NodeDesc>node17 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00011</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00011</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00011:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00011</GUID>
<EndPortLID>17</EndPortLID>
<LID>17</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>5</NeighborPortNum>
<PortStatus>
<XmitData>2289462490200</XmitData>
<RcvData>2424523253983</RcvData>
<XmitPkts>4471606426</XmitPkts>
<RcvPkts>4735396980</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>143737616839</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750101e00012">
<NodeDesc>node18 hfi1_0</NodeDesc>
<NodeGUID>0x0011750101e00012</NodeGUID>
<NodeType_Int>1</NodeType_Int>
<NumPorts>1</NumPorts>
<SystemImageGUID>0x0011750101e00012</SystemImageGUID>
<DeviceID>0x24f0</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750101e00012:1">
<PortNum>1</PortNum>
<GUID>0x0011750101e00012</GUID>
<EndPortLID>18</EndPortLID>
<LID>18</LID>
<SMLID>1</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>2914438792628</XmitData>
<RcvData>3146563586307</RcvData>
<XmitPkts>5692263266</XmitPkts>
<RcvPkts>6145632004</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>41517547059</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750102e00013">
<NodeDesc>edge01</NodeDesc>
<NodeGUID>0x0011750102e00013</NodeGUID>
<NodeType_Int>2</NodeType_Int>
<NumPorts>48</NumPorts>
<SystemImageGUID>0x00117501ffe00013</SystemImageGUID>
<DeviceID>0x2718</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750102e00013:0">
<PortNum>0</PortNum>
<GUID>0x0011750102e00013</GUID>
<EndPortLID>19</EndPortLID>
<LID>19</LID>
<SMLID>1</SMLID>
<PortType_Int>0</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
</PortInfo>
<PortInfo id="0x0011750102e00013:1">
<PortNum>1</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00001</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>3021072179088</XmitData>
<RcvData>2971634786606</RcvData>
<XmitPkts>5900531599</XmitPkts>
<RcvPkts>5803974192</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>103881329039</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:2">
<PortNum>2</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00002</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2987059986709</XmitData>
<RcvData>3218364114084</RcvData>
<XmitPkts>5834101536</XmitPkts>
<RcvPkts>6285867410</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>21716475690</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:3">
<PortNum>3</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00003</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2941358354322</XmitData>
<RcvData>1817370839314</RcvData>
<XmitPkts>5744840535</XmitPkts>
<RcvPkts>3549552420</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>17811007729</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:4">
<PortNum>4</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00004</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1817636277786</XmitData>
<RcvData>2632602812398</RcvData>
<XmitPkts>3550070855</XmitPkts>
<RcvPkts>5141802367</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>36959672965</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:5">
<PortNum>5</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00005</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1501008094030</XmitData>
<RcvData>3139558801295</RcvData>
<XmitPkts>2931656433</XmitPkts>
<RcvPkts>6131950783</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>7676553430</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:6">
<PortNum>6</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00006</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>3708463104889</XmitData>
<RcvData>3045501358858</RcvData>
<XmitPkts>7243092001</XmitPkts>
<RcvPkts>5948244841</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>72653560800</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>1</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
<LinkDownReasonLog idx="0">
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>35</NeighborLinkDownReason_Int>
<Timestamp>1777145434</Timestamp>
</LinkDownReasonLog>
</PortInfo>
<PortInfo id="0x0011750102e00013:45">
<PortNum>45</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>4553890296783</XmitData>
<RcvData>3485413755646</RcvData>
<XmitPkts>8894316985</XmitPkts>
<RcvPkts>6807448741</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>37768993731</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:46">
<PortNum>46</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1281792808244</XmitData>
<RcvData>4726103254827</RcvData>
<XmitPkts>2503501578</XmitPkts>
<RcvPkts>9230670419</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>15407773188</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:47">
<PortNum>47</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>2</NeighborPortNum>
<PortStatus>
<XmitData>4803039068863</XmitData>
<RcvData>2487362831658</RcvData>
<XmitPkts>9380935681</XmitPkts>
<RcvPkts>4858130530</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>53296234305</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00013:48">
<PortNum>48</PortNum>
<GUID>0x0</GUID>
<EndPortLID>19</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>2</NeighborPortNum>
<PortStatus>
<XmitData>1730904447809</XmitData>
<RcvData>822312063836</RcvData>
<XmitPkts>3380672749</XmitPkts>
<RcvPkts>1606078249</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>12165576517</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750102e00014">
<NodeDesc>edge02</NodeDesc>
<NodeGUID>0x0011750102e00014</NodeGUID>
<NodeType_Int>2</NodeType_Int>
<NumPorts>48</NumPorts>
<SystemImageGUID>0x00117501ffe00014</SystemImageGUID>
<DeviceID>0x2718</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750102e00014:0">
<PortNum>0</PortNum>
<GUID>0x0011750102e00014</GUID>
<EndPortLID>20</EndPortLID>
<LID>20</LID>
<SMLID>1</SMLID>
<PortType_Int>0</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
</PortInfo>
<PortInfo id="0x0011750102e00014:1">
<PortNum>1</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00007</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2887051444884</XmitData>
<RcvData>1727771635096</RcvData>
<XmitPkts>5638772353</XmitPkts>
<RcvPkts>3374553974</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>44702234338</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:2">
<PortNum>2</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00008</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2270282515026</XmitData>
<RcvData>2745448211270</RcvData>
<XmitPkts>4434145537</XmitPkts>
<RcvPkts>5362203537</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>27393852161</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:3">
<PortNum>3</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00009</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1657826155453</XmitData>
<RcvData>2376165870831</RcvData>
<XmitPkts>3237941709</XmitPkts>
<RcvPkts>4640948966</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>75027163598</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030303920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:4">
<PortNum>4</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000a</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2383652338128</XmitData>
<RcvData>2586124164386</RcvData>
<XmitPkts>4655570972</XmitPkts>
<RcvPkts>5051023758</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>34398679966</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>1</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
<LinkDownReasonLog idx="0">
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>35</NeighborLinkDownReason_Int>
<Timestamp>1777152740</Timestamp>
</LinkDownReasonLog>
</PortInfo>
<PortInfo id="0x0011750102e00014:5">
<PortNum>5</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000b</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>3080979267240</XmitData>
<RcvData>3213775059734</RcvData>
<XmitPkts>6017537631</XmitPkts>
<RcvPkts>6276904413</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>17223926047</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:6">
<PortNum>6</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000c</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2104259865681</XmitData>
<RcvData>3096394756182</RcvData>
<XmitPkts>4109882550</XmitPkts>
<RcvPkts>6047646008</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>82806688640</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>1</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
<LinkDownReasonLog idx="0">
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>35</NeighborLinkDownReason_Int>
<Timestamp>1777155577</Timestamp>
</LinkDownReasonLog>
</PortInfo>
<PortInfo id="0x0011750102e00014:45">
<PortNum>45</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>3</NeighborPortNum>
<PortStatus>
<XmitData>3138814345805</XmitData>
<RcvData>1067336298743</RcvData>
<XmitPkts>6130496769</XmitPkts>
<RcvPkts>2084641208</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>34758704897</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:46">
<PortNum>46</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>3</NeighborPortNum>
<PortStatus>
<XmitData>6375596300815</XmitData>
<RcvData>2383652338128</RcvData>
<XmitPkts>12452336525</XmitPkts>
<RcvPkts>4655570972</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>86748738075</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:47">
<PortNum>47</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>4</NeighborPortNum>
<PortStatus>
<XmitData>2418551543819</XmitData>
<RcvData>4522280599747</RcvData>
<XmitPkts>4723733484</XmitPkts>
<RcvPkts>8832579296</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>29329683705</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00014:48">
<PortNum>48</PortNum>
<GUID>0x0</GUID>
<EndPortLID>20</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>4</NeighborPortNum>
<PortStatus>
<XmitData>324300191392</XmitData>
<RcvData>2922365034124</RcvData>
<XmitPkts>633398811</XmitPkts>
<RcvPkts>5707744207</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>8402515435</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750102e00015">
<NodeDesc>edge03</NodeDesc>
<NodeGUID>0x0011750102e00015</NodeGUID>
<NodeType_Int>2</NodeType_Int>
<NumPorts>48</NumPorts>
<SystemImageGUID>0x00117501ffe00015</SystemImageGUID>
<DeviceID>0x2718</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750102e00015:0">
<PortNum>0</PortNum>
<GUID>0x0011750102e00015</GUID>
<EndPortLID>21</EndPortLID>
<LID>21</LID>
<SMLID>1</SMLID>
<PortType_Int>0</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
</PortInfo>
<PortInfo id="0x0011750102e00015:1">
<PortNum>1</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000d</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>5674379207605</XmitData>
<RcvData>2097357109933</RcvData>
<XmitPkts>11082771889</XmitPkts>
<RcvPkts>4096400605</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>37479182668</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:2">
<PortNum>2</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000e</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1893531176477</XmitData>
<RcvData>2241881294293</RcvData>
<XmitPkts>3698303079</XmitPkts>
<RcvPkts>4378674402</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>13330673478</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:3">
<PortNum>3</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000f</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>1927475908980</XmitData>
<RcvData>2582816915438</RcvData>
<XmitPkts>3764601384</XmitPkts>
<RcvPkts>5044564287</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>9885511584</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:4">
<PortNum>4</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00010</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2021246934040</XmitData>
<RcvData>2751700638083</RcvData>
<XmitPkts>3947747918</XmitPkts>
<RcvPkts>5374415308</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>175629138165</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>1</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
<LinkDownReasonLog idx="0">
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>35</NeighborLinkDownReason_Int>
<Timestamp>1777156398</Timestamp>
</LinkDownReasonLog>
</PortInfo>
<PortInfo id="0x0011750102e00015:5">
<PortNum>5</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00011</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>2424523253983</XmitData>
<RcvData>2289462490200</RcvData>
<XmitPkts>4735396980</XmitPkts>
<RcvPkts>4471606426</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>68414198702</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:6">
<PortNum>6</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e00012</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>3146563586307</XmitData>
<RcvData>2914438792628</RcvData>
<XmitPkts>6145632004</XmitPkts>
<RcvPkts>5692263266</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>20858610844</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>1</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x000003a04d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d434f505045</Value>
<Value Seg="0x6">0x522d334d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
<LinkDownReasonLog idx="0">
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>35</NeighborLinkDownReason_Int>
<Timestamp>1777140105</Timestamp>
</LinkDownReasonLog>
</PortInfo>
<PortInfo id="0x0011750102e00015:45">
<PortNum>45</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>5</NeighborPortNum>
<PortStatus>
<XmitData>2605037287168</XmitData>
<RcvData>5744991875367</RcvData>
<XmitPkts>5087963451</XmitPkts>
<RcvPkts>11220687256</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>241170147089</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:46">
<PortNum>46</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>5</NeighborPortNum>
<PortStatus>
<XmitData>4011531791286</XmitData>
<RcvData>4559165307390</RcvData>
<XmitPkts>7835023029</XmitPkts>
<RcvPkts>8904619740</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>30131130950</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:47">
<PortNum>47</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00016</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>1715528727704</XmitData>
<RcvData>1927475908980</RcvData>
<XmitPkts>3350642046</XmitPkts>
<RcvPkts>3764601384</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>11863693440</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00015:48">
<PortNum>48</PortNum>
<GUID>0x0</GUID>
<EndPortLID>21</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00017</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>2587003916289</XmitData>
<RcvData>897531457529</RcvData>
<XmitPkts>5052742024</XmitPkts>
<RcvPkts>1752991127</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>108024216063</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030333020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750102e00016">
<NodeDesc>core01</NodeDesc>
<NodeGUID>0x0011750102e00016</NodeGUID>
<NodeType_Int>2</NodeType_Int>
<NumPorts>48</NumPorts>
<SystemImageGUID>0x00117501ffe00016</SystemImageGUID>
<DeviceID>0x2718</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750102e00016:0">
<PortNum>0</PortNum>
<GUID>0x0011750102e00016</GUID>
<EndPortLID>22</EndPortLID>
<LID>22</LID>
<SMLID>1</SMLID>
<PortType_Int>0</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
</PortInfo>
<PortInfo id="0x0011750102e00016:1">
<PortNum>1</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>45</NeighborPortNum>
<PortStatus>
<XmitData>3485413755646</XmitData>
<RcvData>4553890296783</RcvData>
<XmitPkts>6807448741</XmitPkts>
<RcvPkts>8894316985</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>42146401455</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>8</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030313920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00016:2">
<PortNum>2</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>47</NeighborPortNum>
<PortStatus>
<XmitData>2487362831658</XmitData>
<RcvData>4803039068863</RcvData>
<XmitPkts>4858130530</XmitPkts>
<RcvPkts>9380935681</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>23849480639</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323120202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00016:3">
<PortNum>3</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>45</NeighborPortNum>
<PortStatus>
<XmitData>1067336298743</XmitData>
<RcvData>3138814345805</RcvData>
<XmitPkts>2084641208</XmitPkts>
<RcvPkts>6130496769</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>57838885258</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323320202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00016:4">
<PortNum>4</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>47</NeighborPortNum>
<PortStatus>
<XmitData>4522280599747</XmitData>
<RcvData>2418551543819</RcvData>
<XmitPkts>8832579296</XmitPkts>
<RcvPkts>4723733484</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>56825499679</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323520202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00016:5">
<PortNum>5</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>45</NeighborPortNum>
<PortStatus>
<XmitData>5744991875367</XmitData>
<RcvData>2605037287168</RcvData>
<XmitPkts>11220687256</XmitPkts>
<RcvPkts>5087963451</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>236808527265</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323720202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00016:6">
<PortNum>6</PortNum>
<GUID>0x0</GUID>
<EndPortLID>22</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>47</NeighborPortNum>
<PortStatus>
<XmitData>1927475908980</XmitData>
<RcvData>1715528727704</RcvData>
<XmitPkts>3764601384</XmitPkts>
<RcvPkts>3350642046</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>137855967932</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323920202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
<Node id="0x0011750102e00017">
<NodeDesc>core02</NodeDesc>
<NodeGUID>0x0011750102e00017</NodeGUID>
<NodeType_Int>2</NodeType_Int>
<NumPorts>48</NumPorts>
<SystemImageGUID>0x00117501ffe00017</SystemImageGUID>
<DeviceID>0x2718</DeviceID>
<BaseVersion>128</BaseVersion>
<ClassVersion>128</ClassVersion>
<PartitionCap>16</PartitionCap>
<Revision>17</Revision>
<VendorID>4469</VendorID>
<PortInfo id="0x0011750102e00017:0">
<PortNum>0</PortNum>
<GUID>0x0011750102e00017</GUID>
<EndPortLID>23</EndPortLID>
<LID>23</LID>
<SMLID>1</SMLID>
<PortType_Int>0</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
</PortInfo>
<PortInfo id="0x0011750102e00017:1">
<PortNum>1</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>46</NeighborPortNum>
<PortStatus>
<XmitData>4726103254827</XmitData>
<RcvData>1281792808244</RcvData>
<XmitPkts>9230670419</XmitPkts>
<RcvPkts>2503501578</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>76950944963</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00017:2">
<PortNum>2</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00013</NeighborNodeGUID>
<NeighborPortNum>48</NeighborPortNum>
<PortStatus>
<XmitData>822312063836</XmitData>
<RcvData>1730904447809</RcvData>
<XmitPkts>1606078249</XmitPkts>
<RcvPkts>3380672749</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>35835871493</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323220202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00017:3">
<PortNum>3</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>46</NeighborPortNum>
<PortStatus>
<XmitData>2383652338128</XmitData>
<RcvData>6375596300815</RcvData>
<XmitPkts>4655570972</XmitPkts>
<RcvPkts>12452336525</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>86710082873</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323420202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00017:4">
<PortNum>4</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>48</NeighborPortNum>
<PortStatus>
<XmitData>2922365034124</XmitData>
<RcvData>324300191392</RcvData>
<XmitPkts>5707744207</XmitPkts>
<RcvPkts>633398811</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>48900813888</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323620202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00017:5">
<PortNum>5</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>46</NeighborPortNum>
<PortStatus>
<XmitData>4559165307390</XmitData>
<RcvData>4011531791286</RcvData>
<XmitPkts>8904619740</XmitPkts>
<RcvPkts>7835023029</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>345064453461</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>0</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030323820202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
<PortInfo id="0x0011750102e00017:6">
<PortNum>6</PortNum>
<GUID>0x0</GUID>
<EndPortLID>23</EndPortLID>
<LID>0</LID>
<SMLID>0</SMLID>
<PortType_Int>4</PortType_Int>
<LinkDownReason_Int>0</LinkDownReason_Int>
<NeighborLinkDownReason_Int>0</NeighborLinkDownReason_Int>
<M_Key>0x0</M_Key>
<SubnetPrefix>0xfe80000000000000</SubnetPrefix>
<CapabilityMask>0x0</CapabilityMask>
<CapabilityMask3>0x0</CapabilityMask3>
<DiagCode>0x0</DiagCode>
<Lease>0</Lease>
<PortState_Int>4</PortState_Int>
<InitReason_Int>1</InitReason_Int>
<PhysState_Int>5</PhysState_Int>
<LMC>0</LMC>
<Protect_Int>0</Protect_Int>
<PortLinkMode_Int>4228</PortLinkMode_Int>
<MTUs>
</MTUs>
<MTUSupported>10240</MTUSupported>
<SMSL>0</SMSL>
<VLsActive_Int>8</VLsActive_Int>
<VLsSupported_Int>8</VLsSupported_Int>
<VLArbHighLimit>0</VLArbHighLimit>
<VLArbHighCap>16</VLArbHighCap>
<VLArbLowCap>16</VLArbLowCap>
<VLStalls>
</VLStalls>
<VLFlowControlDisabledMask>0x0</VLFlowControlDisabledMask>
<HoQLifes>
<HoQLife_Int VL="00">0</HoQLife_Int>
</HoQLifes>
<LinkSpeedEnabled_Int>2</LinkSpeedEnabled_Int>
<LinkSpeedSupported_Int>2</LinkSpeedSupported_Int>
<LinkSpeedActive_Int>2</LinkSpeedActive_Int>
<LinkWidthEnabled_Int>8</LinkWidthEnabled_Int>
<LinkWidthSupported_Int>15</LinkWidthSupported_Int>
<LinkWidthActive_Int>8</LinkWidthActive_Int>
<LinkWidthDowngradeEnabled_Int>15</LinkWidthDowngradeEnabled_Int>
<LinkWidthDowngradeSupported_Int>15</LinkWidthDowngradeSupported_Int>
<LinkWidthDowngradeTxActive_Int>8</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00015</NeighborNodeGUID>
<NeighborPortNum>48</NeighborPortNum>
<PortStatus>
<XmitData>897531457529</XmitData>
<RcvData>2587003916289</RcvData>
<XmitPkts>1752991127</XmitPkts>
<RcvPkts>5052742024</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>14350902441</XmitWait>
<CongDiscards>0</CongDiscards>
<RcvFECN>0</RcvFECN>
<RcvBECN>0</RcvBECN>
<XmitTimeCong>0</XmitTimeCong>
<XmitWastedBW>0</XmitWastedBW>
<XmitWaitData>0</XmitWaitData>
<RcvBubble>0</RcvBubble>
<MarkFECN>0</MarkFECN>
<RcvConstraintErrors>0</RcvConstraintErrors>
<RcvSwitchRelayErrors>0</RcvSwitchRelayErrors>
<XmitDiscards>0</XmitDiscards>
<XmitConstraintErrors>0</XmitConstraintErrors>
<RcvRemotePhysicalErrors>0</RcvRemotePhysicalErrors>
<LocalLinkIntegrityErrors>4</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>0</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>5</LinkQualityIndicator>
</PortStatus>
<CableInfo>
<Value Seg="0x0">0x1100230000000000</Value>
<Value Seg="0x1">0x0000000000000000</Value>
<Value Seg="0x2">0x00000f004d414445</Value>
<Value Seg="0x3">0x2055502020202020</Value>
<Value Seg="0x4">0x2020202000000000</Value>
<Value Seg="0x5">0x4d552d4649425245</Value>
<Value Seg="0x6">0x2d31354d20202020</Value>
<Value Seg="0x7">0x4131000000000000</Value>
<Value Seg="0x8">0x000000004d553030</Value>
<Value Seg="0x9">0x3030333020202020</Value>
<Value Seg="0xa">0x2020202032363031</Value>
<Value Seg="0xb">0x3132303000000000</Value>
<Value Seg="0xc">0x0000000000000000</Value>
<Value Seg="0xd">0x0000000000000000</Value>
<Value Seg="0xe">0x0000000000000000</Value>
<Value Seg="0xf">0x0000000000000000</Value>
</CableInfo>
</PortInfo>
</Node>
</Nodes>
<SMs>
<SM>
<LID>1</LID>
<PortGUID>0x0011750101e00001</PortGUID>
<State_Int>3</State_Int>
<Priority>0</Priority>
<SM_Key>0</SM_Key>
<ActCount>1</ActCount>
</SM>
</SMs>
<Links>
<Link>
<From>
<NodeGUID>0x0011750101e00001</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>1</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00002</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>2</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00003</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>3</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00004</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>4</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00005</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>5</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00006</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>6</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00007</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>1</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00008</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>2</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00009</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>3</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000a</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>4</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000b</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>5</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000c</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>6</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000d</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>1</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000e</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>2</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e0000f</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>3</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00010</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>4</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00011</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>5</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750101e00012</NodeGUID>
<PortNum>1</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>6</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>45</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>1</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>46</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>1</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>47</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>2</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00013</NodeGUID>
<PortNum>48</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>2</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>45</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>3</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>46</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>3</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>47</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>4</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00014</NodeGUID>
<PortNum>48</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>4</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>45</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>5</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>46</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>5</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>47</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00016</NodeGUID>
<PortNum>6</PortNum>
</To>
</Link>
<Link>
<From>
<NodeGUID>0x0011750102e00015</NodeGUID>
<PortNum>48</PortNum>
</From>
<To>
<NodeGUID>0x0011750102e00017</NodeGUID>
<PortNum>6</PortNum>
</To>
</Link>
</Links>
<VirtualFabrics>
<VF>
<Index>0</Index>
<PKey>32769</PKey>
<Name>Default</Name>
</VF>
</VirtualFabrics>
</Snapshot>
