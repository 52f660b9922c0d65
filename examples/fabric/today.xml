<?xml version="1.0" encoding="utf-8" ?>
<Snapshot date="Mon Apr 27 00:00:00 2026" unixtime="1777248000" stats="1" routes="0" downports="0">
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
<XmitData>14858173933030</XmitData>
<RcvData>12963992959468</RcvData>
<XmitPkts>29019870962</XmitPkts>
<RcvPkts>25320298748</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>81451319925086</XmitWait>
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
<XmitData>16091820570422</XmitData>
<RcvData>14935299933548</RcvData>
<XmitPkts>31429337051</XmitPkts>
<RcvPkts>29170507682</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>1186512286020</XmitWait>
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
<XmitData>8613699397315</XmitData>
<RcvData>14706791771610</RcvData>
<XmitPkts>16823631635</XmitPkts>
<RcvPkts>28724202678</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>130267437604</XmitWait>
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
<XmitData>11630870727330</XmitData>
<RcvData>9088181388931</RcvData>
<XmitPkts>22716544389</XmitPkts>
<RcvPkts>17750354275</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>60138566169</XmitWait>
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
<XmitData>15227506794292</XmitData>
<RcvData>18542315524445</RcvData>
<XmitPkts>29741224207</XmitPkts>
<RcvPkts>36215460008</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>582099756150</XmitWait>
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
<XmitData>8638858175483</XmitData>
<RcvData>14435257224424</RcvData>
<XmitPkts>16872769873</XmitPkts>
<RcvPkts>28193861766</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>136464649820</XmitWait>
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
<XmitData>12537671389277</XmitData>
<RcvData>11351412575132</RcvData>
<XmitPkts>24487639432</XmitPkts>
<RcvPkts>22170727685</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>139935297032</XmitWait>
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
<XmitData>11880829354156</XmitData>
<RcvData>8289130777267</RcvData>
<XmitPkts>23204744832</XmitPkts>
<RcvPkts>16189708549</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>45802313117318</XmitWait>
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
<XmitData>12930620821931</XmitData>
<RcvData>10080069666093</RcvData>
<XmitPkts>25255118792</XmitPkts>
<RcvPkts>19687636066</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>638927449954</XmitWait>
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
<XmitData>16068875298673</XmitData>
<RcvData>14400212779460</RcvData>
<XmitPkts>31384522067</XmitPkts>
<RcvPkts>28125415584</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>45647522699469</XmitWait>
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
<LinkWidthDowngradeRxActive_Int>4</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750102e00014</NeighborNodeGUID>
<NeighborPortNum>6</NeighborPortNum>
<PortStatus>
<XmitData>14049675029967</XmitData>
<RcvData>10521299328405</RcvData>
<XmitPkts>27440771542</XmitPkts>
<RcvPkts>20549412750</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>143851875364</XmitWait>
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
<XmitData>10486785549665</XmitData>
<RcvData>26565552422270</RcvData>
<XmitPkts>20482003026</XmitPkts>
<RcvPkts>51885844574</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>703132715377</XmitWait>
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
<XmitData>11209406471466</XmitData>
<RcvData>9467655882387</RcvData>
<XmitPkts>21893372014</XmitPkts>
<RcvPkts>18491515395</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>45837263457412</XmitWait>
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
<XmitData>12914084577190</XmitData>
<RcvData>9071572926160</RcvData>
<XmitPkts>25222821439</XmitPkts>
<RcvPkts>17717915871</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>1013249163054</XmitWait>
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
<XmitData>12381637366229</XmitData>
<RcvData>7813309605655</RcvData>
<XmitPkts>24182885480</XmitPkts>
<RcvPkts>15260370323</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>45646803470017</XmitWait>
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
<XmitData>11447312451003</XmitData>
<RcvData>12122616269919</RcvData>
<XmitPkts>22358032130</XmitPkts>
<RcvPkts>23676984902</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>718688084197</XmitWait>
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
<XmitData>14572193963141</XmitData>
<RcvData>12823901542662</RcvData>
<XmitPkts>28461316334</XmitPkts>
<RcvPkts>25046682700</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>207587735296</XmitWait>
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
<XmitData>12963992959468</XmitData>
<RcvData>14858173933030</RcvData>
<XmitPkts>25320298748</XmitPkts>
<RcvPkts>29019870962</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>445774459682</XmitWait>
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
<XmitData>14935299933548</XmitData>
<RcvData>16091820570422</RcvData>
<XmitPkts>29170507682</XmitPkts>
<RcvPkts>31429337051</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>108582378450</XmitWait>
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
<XmitData>14706791771610</XmitData>
<RcvData>8613699397315</RcvData>
<XmitPkts>28724202678</XmitPkts>
<RcvPkts>16823631635</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>108089055038648</XmitWait>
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
<XmitData>9088181388931</XmitData>
<RcvData>11630870727330</RcvData>
<XmitPkts>17750354275</XmitPkts>
<RcvPkts>22716544389</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>184798364829</XmitWait>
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
<XmitData>18542315524445</XmitData>
<RcvData>15227506794292</RcvData>
<XmitPkts>36215460008</XmitPkts>
<RcvPkts>29741224207</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>363267804001</XmitWait>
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
<XmitData>20963107868164</XmitData>
<RcvData>13428334536026</RcvData>
<XmitPkts>40943570055</XmitPkts>
<RcvPkts>26227215890</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>173863540414</XmitWait>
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
<XmitData>1661855627800</XmitData>
<RcvData>23630516274137</RcvData>
<XmitPkts>3245811773</XmitPkts>
<RcvPkts>46153352097</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>19976313191</XmitWait>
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
<XmitData>22444705168832</XmitData>
<RcvData>12436814158292</RcvData>
<XmitPkts>43837314782</XmitPkts>
<RcvPkts>24290652652</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>249054452492</XmitWait>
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
<LocalLinkIntegrityErrors>1272000</LocalLinkIntegrityErrors>
<RcvErrors>408</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>72</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>3</LinkQualityIndicator>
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
<XmitData>6361597174495</XmitData>
<RcvData>4111560319183</RcvData>
<XmitPkts>12424994481</XmitPkts>
<RcvPkts>8030391248</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>44712171891</XmitWait>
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
<XmitData>14435257224424</XmitData>
<RcvData>8638858175483</RcvData>
<XmitPkts>28193861766</XmitPkts>
<RcvPkts>16872769873</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>223511171693</XmitWait>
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
<LocalLinkIntegrityErrors>3144000</LocalLinkIntegrityErrors>
<RcvErrors>0</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>96</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>2</LinkQualityIndicator>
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
<XmitData>11351412575132</XmitData>
<RcvData>12537671389277</RcvData>
<XmitPkts>22170727685</XmitPkts>
<RcvPkts>24487639432</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>136969260807</XmitWait>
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
<XmitData>8289130777267</XmitData>
<RcvData>11880829354156</RcvData>
<XmitPkts>16189708549</XmitPkts>
<RcvPkts>23204744832</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>375135817991</XmitWait>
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
<XmitData>10080069666093</XmitData>
<RcvData>12930620821931</RcvData>
<XmitPkts>19687636066</XmitPkts>
<RcvPkts>25255118792</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>145466301834</XmitWait>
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
<XmitData>14400212779460</XmitData>
<RcvData>16068875298673</RcvData>
<XmitPkts>28125415584</XmitPkts>
<RcvPkts>31384522067</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>80503040903</XmitWait>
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
<LinkWidthDowngradeTxActive_Int>4</LinkWidthDowngradeTxActive_Int>
<LinkWidthDowngradeRxActive_Int>8</LinkWidthDowngradeRxActive_Int>
<NeighborNodeGUID>0x0011750101e0000c</NeighborNodeGUID>
<NeighborPortNum>1</NeighborPortNum>
<PortStatus>
<XmitData>10521299328405</XmitData>
<RcvData>14049675029967</RcvData>
<XmitPkts>20549412750</XmitPkts>
<RcvPkts>27440771542</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>414033443203</XmitWait>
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
<XmitData>13072203311008</XmitData>
<RcvData>5336681493719</RcvData>
<XmitPkts>25531647091</XmitPkts>
<RcvPkts>10423206042</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>144759392303</XmitWait>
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
<XmitData>31877981504075</XmitData>
<RcvData>10080069666093</RcvData>
<XmitPkts>62261682625</XmitPkts>
<RcvPkts>19687636066</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>433743690376</XmitWait>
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
<XmitData>12092757719095</XmitData>
<RcvData>21606719441995</RcvData>
<XmitPkts>23618667420</XmitPkts>
<RcvPkts>42200623910</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>60896648418526</XmitWait>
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
<XmitData>1621500956960</XmitData>
<RcvData>14611825170623</RcvData>
<XmitPkts>3166994056</XmitPkts>
<RcvPkts>28538721036</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>42012577178</XmitWait>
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
<XmitData>26565552422270</XmitData>
<RcvData>10486785549665</RcvData>
<XmitPkts>51885844574</XmitPkts>
<RcvPkts>20482003026</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>175465043045</XmitWait>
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
<XmitData>9467655882387</XmitData>
<RcvData>11209406471466</RcvData>
<XmitPkts>18491515395</XmitPkts>
<RcvPkts>21893372014</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>66653367392</XmitWait>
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
<XmitData>9071572926160</XmitData>
<RcvData>12914084577190</RcvData>
<XmitPkts>17717915871</XmitPkts>
<RcvPkts>25222821439</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>46525686174</XmitWait>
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
<XmitData>7813309605655</XmitData>
<RcvData>12381637366229</RcvData>
<XmitPkts>15260370323</XmitPkts>
<RcvPkts>24182885480</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>678910037736</XmitWait>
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
<XmitData>12122616269919</XmitData>
<RcvData>11447312451003</RcvData>
<XmitPkts>23676984902</XmitPkts>
<RcvPkts>22358032130</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>342070993513</XmitWait>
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
<XmitData>12823901542662</XmitData>
<RcvData>14572193963141</RcvData>
<XmitPkts>25046682700</XmitPkts>
<RcvPkts>28461316334</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>85009809734</XmitWait>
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
<XmitData>11648320611653</XmitData>
<RcvData>26918615761079</RcvData>
<XmitPkts>22750626194</XmitPkts>
<RcvPkts>52575421408</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>1078382719931</XmitWait>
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
<XmitData>20057658956433</XmitData>
<RcvData>19886910148078</RcvData>
<XmitPkts>39175115149</XmitPkts>
<RcvPkts>38841621382</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>150655654753</XmitWait>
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
<XmitData>8577643638521</XmitData>
<RcvData>9071572926160</RcvData>
<XmitPkts>16753210231</XmitPkts>
<RcvPkts>17717915871</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>60809318467201</XmitWait>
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
<XmitData>12935019581448</XmitData>
<RcvData>2194732223098</RcvData>
<XmitPkts>25263710120</XmitPkts>
<RcvPkts>4286586373</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>540121080317</XmitWait>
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
<XmitData>13428334536026</XmitData>
<RcvData>20963107868164</RcvData>
<XmitPkts>26227215890</XmitPkts>
<RcvPkts>40943570055</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>162378419868</XmitWait>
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
<LocalLinkIntegrityErrors>44</LocalLinkIntegrityErrors>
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
<XmitData>12436814158292</XmitData>
<RcvData>22444705168832</RcvData>
<XmitPkts>24290652652</XmitPkts>
<RcvPkts>43837314782</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>81119247403197</XmitWait>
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
<LocalLinkIntegrityErrors>744000</LocalLinkIntegrityErrors>
<RcvErrors>216</RcvErrors>
<ExcessiveBufferOverruns>0</ExcessiveBufferOverruns>
<FMConfigErrors>0</FMConfigErrors>
<LinkErrorRecovery>72</LinkErrorRecovery>
<LinkDowned>0</LinkDowned>
<UncorrectableErrors>0</UncorrectableErrors>
<LinkQualityIndicator>3</LinkQualityIndicator>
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
<XmitData>5336681493719</XmitData>
<RcvData>13072203311008</RcvData>
<XmitPkts>10423206042</XmitPkts>
<RcvPkts>25531647091</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>289194426292</XmitWait>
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
<XmitData>21606719441995</XmitData>
<RcvData>12092757719095</RcvData>
<XmitPkts>42200623910</XmitPkts>
<RcvPkts>23618667420</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>271502973253</XmitWait>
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
<XmitData>26918615761079</XmitData>
<RcvData>11648320611653</RcvData>
<XmitPkts>52575421408</XmitPkts>
<RcvPkts>22750626194</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>1109585164380</XmitWait>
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
<XmitData>9071572926160</XmitData>
<RcvData>8577643638521</RcvData>
<XmitPkts>17717915871</XmitPkts>
<RcvPkts>16753210231</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>648812501665</XmitWait>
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
<XmitData>23630516274137</XmitData>
<RcvData>1661855627800</RcvData>
<XmitPkts>46153352097</XmitPkts>
<RcvPkts>3245811773</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>384754724816</XmitWait>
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
<XmitData>4111560319183</XmitData>
<RcvData>6361597174495</RcvData>
<XmitPkts>8030391248</XmitPkts>
<RcvPkts>12424994481</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>179179357467</XmitWait>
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
<XmitData>10080069666093</XmitData>
<RcvData>31877981504075</RcvData>
<XmitPkts>19687636066</XmitPkts>
<RcvPkts>62261682625</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>366682532573</XmitWait>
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
<XmitData>14611825170623</XmitData>
<RcvData>1621500956960</RcvData>
<XmitPkts>28538721036</XmitPkts>
<RcvPkts>3166994056</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>244504069444</XmitWait>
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
<XmitData>19886910148078</XmitData>
<RcvData>20057658956433</RcvData>
<XmitPkts>38841621382</XmitPkts>
<RcvPkts>39175115149</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>1505158360932</XmitWait>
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
<XmitData>2194732223098</XmitData>
<RcvData>12935019581448</RcvData>
<XmitPkts>4286586373</XmitPkts>
<RcvPkts>25263710120</RcvPkts>
<MulticastXmitPkts>0</MulticastXmitPkts>
<MulticastRcvPkts>0</MulticastRcvPkts>
<XmitWait>35092238555</XmitWait>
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
<LocalLinkIntegrityErrors>21</LocalLinkIntegrityErrors>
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
